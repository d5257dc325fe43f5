import type { PluralLabel } from '../format';
import { CARD_LABELS } from './card';

/** The words of the views. */
export const VIEW_LABELS = {
  ...CARD_LABELS,
  /** Opens a view in a dialog. */
  enlarge: 'Enlarge',
  closeEnlarged: 'Close',
  /** Names a diff, and heads one that has no path. */
  changes: 'Changes',
  /** Says that a diff's two texts are the same. */
  noChanges: 'No changes',
  /** Names the plus sign of a line. */
  lineAdded: 'Added',
  /** Names the minus sign of a line. */
  lineRemoved: 'Removed',
  /** Names a diff's count of added lines. */
  addedLines: { one: '{count} line added', other: '{count} lines added' } as PluralLabel,
  /** Names a diff's count of removed lines. */
  removedLines: { one: '{count} line removed', other: '{count} lines removed' } as PluralLabel,
  /** Stands for the lines that a diff folds or leaves out. */
  unchangedLines: { one: '{count} unchanged line', other: '{count} unchanged lines' } as PluralLabel,
  /** Heads a patch of several files. */
  fileCount: { one: '{count} file', other: '{count} files' } as PluralLabel,
  /** Marks a file that a patch creates. */
  fileCreated: 'New',
  /** Marks a file that a patch deletes. */
  fileDeleted: 'Deleted',
  /** Marks a file that a patch renames. */
  fileRenamed: 'Renamed',
  /** Marks a file that a patch copies. */
  fileCopied: 'Copied',
  /** Marks a file whose change cannot be shown as lines. */
  fileBinary: 'Binary, not shown',
  /** Gives a file's mode, or its old and new one, as `{mode}`. */
  fileMode: 'Mode {mode}',
  /** Marks a last line that has no line end. */
  noFinalNewline: 'No newline at end',
  /** Says that every line has a Windows line end. */
  crlfLines: 'CRLF line ends',
  /** Stands above a patch that is shown as its text. */
  unreadablePatch: 'This could not be read as a patch, so it is shown as text.',
  /** Stands above a diff that reached its work limit. */
  coarseDiff: 'Too many lines moved to match them up, so some unchanged lines show as replaced.',
  /** Names a log, and heads one that has no command. */
  output: 'Output',
  /** Counts a log's lines above those in view. */
  earlierLines: { one: '{count} earlier line', other: '{count} earlier lines' } as PluralLabel,
  /** Says that the start of a log was dropped. */
  droppedLines: {
    one: 'The first line was not kept.',
    other: 'The first {count} lines were not kept.',
  } as PluralLabel,
  /** Returns to the end of a log. */
  latestOutput: 'Go to the end',
  /** The same button, once more has been printed. */
  newOutput: 'New output',
  /** A table’s foot. Takes `{count}` and `{total}`. */
  rowsInView: '{count} of {total} rows',
  saveCsv: 'Save as CSV',
  /** Takes `{limit}`. */
  tableTooLarge: 'A table of more than {limit} cells cannot be copied or saved.',
  guardedCells: {
    one: 'An apostrophe was added to {count} cell, so that a spreadsheet does not run it as a formula.',
    other: 'An apostrophe was added to {count} cells, so that a spreadsheet does not run them as formulas.',
  } as PluralLabel,
  /** A plan’s steps. One that is done or has failed takes the word of that status. */
  stepTodo: 'To do',
  stepActive: 'In progress',
  noSteps: 'No steps',
  /** These three head a medium that has no name. */
  picture: 'Picture',
  sound: 'Sound',
  file: 'File',
  saveFile: 'Save',
  /** These two fetch a remote medium. They take `{host}`, which may be `thisSite`. */
  loadFrom: 'Load from {host}',
  getFrom: 'Get from {host}',
  thisSite: 'this site',
  mediaFailed: 'It could not be loaded.',
  mediaRefused: 'This kind of address cannot be opened.',
  /** Name the parts of an answer that can scroll sideways. */
  codeBlock: 'Code',
  table: 'Table',
};

export type ViewLabels = typeof VIEW_LABELS;
