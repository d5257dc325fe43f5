import type { ToolCallStatus } from '../../core/call/status';
import type { OwnMessageName } from '../../core/own-messages';
import type { PluralLabel } from '../format';

/** Every word that a person reads. A status's word is under the status's own name. */
export interface ToolCardLabels extends Record<ToolCallStatus, string> {
  /** The BCP 47 tag for counts, plurals and durations. Never the browser's, which a server cannot know. */
  locale: string;
  allow: string;
  deny: string;
  remember: string;
  /** The name and placeholder of the field for a reason. */
  reasonPrompt: string;
  edit: string;
  discard: string;
  editorFailed: string;
  cancel: string;
  retry: string;
  arguments: string;
  /** Opens the plain arguments, below those that a tool's `renderArguments` draws. */
  allArguments: string;
  noArguments: string;
  /** Fills an open card before its first argument has arrived. */
  awaitingArguments: string;
  result: string;
  sources: string;
  sourceCount: PluralLabel;
  /** The status of a call that has a question. */
  needsAnswer: string;
  /** The heading of a provisional result. */
  partialResult: string;
  subCallCount: PluralLabel;
  /** The name of the list of a call's sub-calls. */
  subCalls: string;
  earlierCalls: PluralLabel;
  /** Stands above a sub-call that waits. `{name}` is the call that it belongs to. */
  subCallOwner: string;
  /** The progress bar's accessible name. */
  progress: string;
  /** Stands beside the bar of a call that reports no progress. */
  working: string;
  /** Takes `{value}` and `{total}`. */
  progressCount: string;
  /** Stands in for an error that has no message. */
  unknownError: string;
  /** The sentences that toolcards itself puts into errors, such as that of a timeout. The model gets them in English. */
  errors: Record<OwnMessageName, string>;
  /** Leads the list of invalid fields. */
  invalidArguments: string;
  /** Takes `{reason}`. */
  denialReason: string;
  /** One of these stands beside Retry on a stopped call. */
  notRun: string;
  notFinished: string;
  mayHaveTakenEffect: string;
  earlierAttemptMayHaveTakenEffect: string;
  copy: string;
  /** The copy button's name where the copy leaves out `sensitive` values. */
  copyMasked: string;
  /** The name of the button that copies one revealed value. */
  copyRevealed: string;
  copied: string;
  copyFailed: string;
  /** Names the parts of a value that has no label. */
  value: string;
  rawJson: string;
  /** The name of the toggle beside a masked value. `{name}` stands for its key. */
  reveal: string;
  /** `{rest}` stands for one of the counts below. */
  showMore: string;
  /** The name of the toggle beside a message that quotes a secret. */
  revealText: string;
  /** These say how much of a value an approval does not show. `{rest}` stands for one of the counts below. */
  outOfView: string;
  showAll: string;
  lineCount: PluralLabel;
  columnCount: PluralLabel;
  rowCount: PluralLabel;
  itemCount: PluralLabel;
  fieldCount: PluralLabel;
  characterCount: PluralLabel;
  byteCount: PluralLabel;
  /** Opens a view in a dialog. */
  enlarge: string;
  closeEnlarged: string;
  /** Names a diff, and heads one that has no path. */
  changes: string;
  /** Says that a diff's two texts are the same. */
  noChanges: string;
  /** Names the plus sign of a line. */
  lineAdded: string;
  /** Names the minus sign of a line. */
  lineRemoved: string;
  /** Names a diff's count of added lines. */
  addedLines: PluralLabel;
  /** Names a diff's count of removed lines. */
  removedLines: PluralLabel;
  /** Stands for the lines that a diff folds or leaves out. */
  unchangedLines: PluralLabel;
  /** Heads a patch of several files. */
  fileCount: PluralLabel;
  /** Marks a file that a patch creates. */
  fileCreated: string;
  /** Marks a file that a patch deletes. */
  fileDeleted: string;
  /** Marks a file that a patch renames. */
  fileRenamed: string;
  /** Marks a file that a patch copies. */
  fileCopied: string;
  /** Marks a file whose change cannot be shown as lines. */
  fileBinary: string;
  /** Gives a file's mode, or its old and new one, as `{mode}`. */
  fileMode: string;
  /** Marks a last line that has no line end. */
  noFinalNewline: string;
  /** Says that every line has a Windows line end. */
  crlfLines: string;
  /** Stands above a patch that is shown as its text. */
  unreadablePatch: string;
  /** Stands above a diff that reached its work limit. */
  coarseDiff: string;
  /** Names a log, and heads one that has no command. */
  output: string;
  /** Counts a log's lines above those in view. */
  earlierLines: PluralLabel;
  /** Says that the start of a log was dropped. */
  droppedLines: PluralLabel;
  /** Returns to the end of a log. */
  latestOutput: string;
  /** The same button, once more has been printed. */
  newOutput: string;
  /** A table’s foot. Takes `{count}` and `{total}`. */
  rowsInView: string;
  saveCsv: string;
  /** Takes `{limit}`. */
  tableTooLarge: string;
  guardedCells: PluralLabel;
  /** A plan’s steps. One that is done or has failed takes the word of that status. */
  stepTodo: string;
  stepActive: string;
  noSteps: string;
  /** These three head a medium that has no name. */
  picture: string;
  sound: string;
  file: string;
  saveFile: string;
  /** These two fetch a remote medium. They take `{host}`, which may be `thisSite`. */
  loadFrom: string;
  getFrom: string;
  thisSite: string;
  mediaFailed: string;
  mediaRefused: string;
  /** Stands for a key that an edit leaves out. */
  notSet: string;
  /** Names the choice of what an empty box stands for. Takes `{name}`. */
  whenEmpty: string;
  /** Takes `{value}`. */
  defaultValue: string;
  invalidNumber: string;
  invalidJson: string;
  /** Leaves a question unanswered. */
  skip: string;
  yes: string;
  no: string;
  /** Follows the name of a field that may stay empty. */
  optional: string;
  clearChoice: string;
  /** Names the server that asks. Takes `{name}`. */
  askedBy: string;
  questionFailed: string;
  openPage: string;
  punycodeWarning: string;
  notWebAddress: string;
  /** The exact form of a date and time. Takes `{value}`. */
  sentAs: string;
  /** The receipts of questions. The first three take `{value}`. */
  youChose: string;
  youAnswered: string;
  youAgreedToOpen: string;
  youSentForm: string;
  youChoseNone: string;
  youSkipped: string;
  /** What is wrong with a field, in place of a validator’s stock message. */
  answerMissing: string;
  choiceMissing: string;
  invalidValue: string;
  invalidFormat: string;
  invalidInteger: string;
  invalidEmail: string;
  invalidUrl: string;
  invalidDate: string;
  /** These take `{limit}`: a number, or a count such as "3 characters". */
  atLeast: string;
  atMost: string;
  exactly: string;
  moreThan: string;
  lessThan: string;
  multipleOf: string;
  chooseAtLeast: string;
  chooseAtMost: string;
  chooseExactly: string;
  startWith: string;
  endWith: string;
  enterOneOf: string;
  /** A value in a JSON field has the wrong type. */
  enterNumber: string;
  enterText: string;
  enterList: string;
  /** A group's name for screen readers. */
  toolCallCount: PluralLabel;
  /** A tool that was called more than once, in a group's header. Takes `{name}` and `{count}`. */
  toolRepeats: string;
  /** What stands between the tools in a group's header. */
  toolSeparator: string;
  /** A group's buttons where they cover every waiting call. They take `{count}`. */
  allowAll: string;
  denyAll: string;
  /** The same where they cover fewer. They take `{count}` and `{total}`. */
  allowSome: string;
  denySome: string;
  /** How many calls Allow all leaves. */
  allowSingly: PluralLabel;
  /** How many calls have a status, in a group's row and in announcements. */
  statusCounts: Record<ToolCallStatus, PluralLabel>;
  /** What a screen reader hears of one call. Takes `{name}` and `{status}`. */
  announcement: string;
  /** Marks a status that the tool's `render` draws, in `ToolStates`. */
  customRender: string;
  /** Marks a status that falls back to the default card, in `ToolStates`. */
  fallbackRender: string;
  hiddenRender: string;
  /** The header's title where `branding` gives none. */
  chatTitle: string;
  /** Heads an empty chat. */
  chatGreeting: string;
  newChat: string;
  /** Names the list of saved chats, and the button that shows it. */
  threadHistory: string;
  noThreads: string;
  loadingThreads: string;
  untitledThread: string;
  olderThreads: string;
  /** Names a row's button. `{title}` is the chat's title. */
  deleteThread: string;
  deleteThreadPrompt: string;
  confirmDelete: string;
  leaveThreadPrompt: string;
  /** Say what leaving or deleting the open chat would cost. */
  threadAtWork: string;
  threadUnsaved: string;
  confirmLeave: string;
  /** A notice is one of these four sentences, and then a cause. */
  threadsNotListed: string;
  threadNotOpened: string;
  threadNotSaved: string;
  threadNotDeleted: string;
  storeFull: string;
  storeBlocked: string;
  storeSilent: string;
  threadUnreadable: string;
  threadMissing: string;
  threadConflict: string;
  /** The two ways on from that. */
  openLatestVersion: string;
  continueAsCopy: string;
  /** Another tab works in the open chat, has got ahead of a decision here, or has deleted the chat. */
  threadBusy: string;
  threadOutdated: string;
  threadDeleted: string;
  /** A copy's title in the store. `{title}` is the original's. */
  copyOfThread: string;
  threadIsCopy: string;
  openOriginal: string;
  dismissNotice: string;
  closeChat: string;
  /** The line that opens a model's reasoning: while it arrives, and then with its `{duration}`. */
  thinking: string;
  thoughtFor: string;
  /** The same where it took under a second, and where its time is not known. */
  thoughtBriefly: string;
  reasoning: string;
  copyAnswer: string;
  /** Stands under an answer that was stopped, or cut by a reload, with the button that goes on. */
  answerStopped: string;
  continueAnswer: string;
  attachFiles: string;
  /** Names a list of files, in the draft or in a message. */
  attachedFiles: string;
  dropFiles: string;
  /** These take the file's `{name}`. The second is what a screen reader hears. */
  removeFile: string;
  fileAttached: string;
  /** These six stand on a sent file's chip, where the model does not get the file as it was attached. */
  fileScaled: string;
  fileConverted: string;
  fileDamaged: string;
  fileShortened: string;
  fileRefused: string;
  fileNoRoom: string;
  /** These three stand in an answer, from which on the model gets less of the conversation. */
  omittedRefused: string;
  omittedNoRoom: string;
  omittedShortened: string;
  fileTypeRefused: string;
  /** These also take `{limit}`. */
  fileTooLarge: string;
  filesTooMany: string;
  filesTooLargeTogether: string;
  /** Names the list of example prompts. */
  examplePrompts: string;
  /** Names the scrolling list of messages. */
  conversation: string;
  /** Tell a screen reader whose message it has reached. */
  userMessage: string;
  assistantMessage: string;
  /** Names the box that a message is typed in. */
  messageInput: string;
  /** Its placeholder where `branding` gives none. */
  messagePlaceholder: string;
  send: string;
  stop: string;
  /** Repeats a failed request. */
  tryAgain: string;
  scrollToLatest: string;
  /** Name the parts of an answer that can scroll sideways. */
  codeBlock: string;
  table: string;
}
