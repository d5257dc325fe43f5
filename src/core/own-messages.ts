/**
 * The sentences that toolcards itself writes into a call's or a request's error. They are stored, and sent
 * to the model, in English. A card shows them through `labels.errors`, which has the same keys, so a change
 * of wording leaves the errors in older saved conversations untranslated.
 */
export const OWN_MESSAGES = {
  timedOut: 'Timed out after {seconds} s.',
  mayHaveTakenEffect: 'It may have taken effect.',
  noReason: 'It failed without giving a reason.',
  noSuchTool: 'There is no tool named "{name}".',
  availableTools: "This app's tools are: {names}.",
  noToolAnywhere: 'Neither the server nor this app runs a tool named "{name}".',
  toolRemoved: 'The tool "{name}" was removed before it could run.',
  toolChanged: 'The tool "{name}" changed before it could run.',
  callRefused: 'The call to "{name}" was refused.',
  invalidArguments: 'Invalid arguments.',
  validatorUnavailable: 'The code that checks the arguments could not be loaded.',
  argumentsNotJson: 'The arguments are not valid JSON.',
  argumentsNotObject: 'The arguments must be a JSON object.',
  argumentsTooLarge: 'The arguments are larger than the limit of 10 MB.',
  argumentsTooDeep: 'The arguments are nested deeper than the limit of 200 levels.',
  inexactNumber: 'This number cannot be held without rounding it. Send it as text, or with fewer digits.',
  serverCallNotEditable: 'The server runs this call, so it cannot be edited.',
  tooManyCalls: 'The model made more than the limit of 500 tool calls in one step.',
  tooManyQuestions: 'The tool asked more than the limit of 100 questions in one call.',
  tooManyRounds: 'The server asked for more input past the limit of 10 rounds in one call.',
  finishOnPage: 'Finish on the page that opened, then send this to go on.',
  pageSkipped: 'The call needs a visit to a page, which was skipped.',
  notAQuestion: 'The server asked for something that a person cannot answer.',
  questionUntied:
    'A question was not shown, because it may belong to a call that was stopped. Try again in a minute.',
  subCallsTooDeep: 'Sub-agents are nested deeper than the limit of 20 levels.',
  tooManySubCalls: 'One response held more than the limit of 5,000 calls by sub-agents.',
  tooManySteps: 'The model did not finish within the limit of {count} steps (maxSteps).',
  responseTooManySteps: 'One response held more than the limit of 500 steps.',
  responseTooLong: 'One response held more than the limit of 2,000,000 characters of text.',
  responseTooManyParts:
    'One response held more than the limit of 5,000 files, sources and stretches of reasoning.',
  responseFilesTooLarge: 'One response held more than the limit of 50,000,000 characters of files.',
  tooManyFiles: 'The message has more than the limit of 20 files.',
  filesTooLarge: "The message's files are larger than the limit of 20 MB.",
  unknownEncoding: 'It is not text, or its encoding is not clear. Save it as UTF-8 and attach it again.',
  fileUnreadable: 'Could not read the file "{name}".',
  statePatchFailed: "A change to the agent's state could not be applied.",
  stateTooLarge: "The agent's state is larger than the limit of 10,000,000 characters.",
  unanswerablePause: 'The agent paused for an answer that Allow and Deny cannot give.',
  approvalExpired: 'The request for approval had expired, so the call did not run.',
  approvalLapsed:
    'The server did not accept the approval, so this request ran nothing. Unless a copy of this chat allowed it earlier, the call has not run.',
  approvalUsed: 'The approval was already used, so the call did not run again.',
  approvalNotSent: 'The approval could not be passed on to the agent, so the call did not run.',
  chatNotSaved: 'The chat could not be saved.',
  chatChanged: 'This chat was changed in another tab, where the call may have run.',
  notStartedHere: 'The call did not start here.',
  answerNotSent: 'The answer was not sent.',
  earlierAttempt: 'An earlier attempt may have taken effect.',
  noAnswer: 'The model gave no answer.',
  retryAfter: 'Try again in {seconds} s.',
  responseCutOff: 'The response was cut off before it ended.',
  connectionClosed: 'The connection closed before the response was complete.',
  serverUnreachable: 'Could not reach the server at {url}.',
  serverSilent: 'The server sent nothing for {seconds} s.',
  serverStatus: 'The server answered HTTP {status}.',
  noEventStream: 'The server answered HTTP {status} with no event stream.',
  serverError: 'The server reported an error.',
  serverAborted: 'The server aborted the response.',
  serverCancelled: 'The server cancelled the run.',
  tokenLimit: 'The model reached its token limit before it finished.',
  contentFiltered: 'A content filter stopped the response.',
  unknownEnding: 'The model did not say that it had finished, so its answer may be incomplete.',
  tooManyTools: 'The model cannot take {count} tools at once. The app has to offer fewer.',
  modelFailed: 'The model failed before it finished.',
  interrupted: 'The response was interrupted.',
};

export type OwnMessageName = keyof typeof OWN_MESSAGES;

/** One of the sentences, with each `{placeholder}` filled. A `cause` follows it after a colon. */
export function ownMessage(name: OwnMessageName, values: Record<string, unknown> = {}): string {
  const sentence = OWN_MESSAGES[name].replace(/\{(\w+)\}/g, (_, key: string) => String(values[key]));
  return withCause(sentence, values.cause);
}

/** A sentence that ends with its cause, where there is one. */
export function withCause(sentence: string, cause: unknown): string {
  return typeof cause === 'string' && cause ? `${sentence.replace(/\.$/, '')}: ${cause}` : sentence;
}
