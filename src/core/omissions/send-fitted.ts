import type { Conversation } from '../conversation/conversation';
import type { Entry, Step } from '../conversation/records';
import { hasAnswer } from '../conversation/snapshots';
import { RefusedRequestError } from '../refusal';
import type { Transport, TransportEvent, TransportRequest } from '../transport';
import { applyOmissions } from './apply';
import type { Omissions } from './omissions';
import { overLimits } from './over-limits';
import { markOmittedFiles, omissionsIn } from './record';

const isEmpty = (omissions: Omissions): boolean => Object.keys(omissions).length === 0;

/**
 * Sends a request, and sends it again with less each time that the transport says it was refused for what it
 * holds. Every request repeats the history, so one refusal would otherwise fail all that follow. What is left
 * out is recorded only once the model answers, so a wrong guess or an outage loses nothing.
 */
export async function* sendFitted(
  transport: Transport,
  request: TransportRequest,
  conversation: Conversation,
): AsyncGenerator<TransportEvent> {
  const { messages: history, signal } = request;
  const recorded = omissionsIn(conversation.entries);
  const excess = overLimits(history, recorded);
  const { hasFailed, hasOmitted } = sinceLastAnswer(conversation.entries);
  const carriesDecision = history.some(
    (message) => message.role === 'assistant' && message.toolCalls.some((call) => call.status === 'approved'),
  );
  let remedies: Omissions = {};
  let guessesLeft: Omissions[] | undefined;

  function record(step: Step, omitted: Omissions): void {
    conversation.addOmissions(step, omitted);
    markOmittedFiles(conversation);
  }

  /** The remedies for the next try, if there is one. */
  async function nextRemedies({ kind }: RefusedRequestError): Promise<Omissions | undefined> {
    const { guesses, remedyFor } = await import('./remedies');
    if (signal.aborted) return undefined;
    const omitted = { ...recorded, ...excess, ...remedies };
    // One unexplained failure is most likely an outage.
    if (kind === 'unknown')
      return hasFailed ? (guessesLeft ??= guesses(history, omitted)).shift() : undefined;
    const { omit, isFinal } = remedyFor(kind, history, omitted);
    if (isEmpty(omit)) return undefined;
    if (!isFinal) return { ...remedies, ...omit };
    record(conversation.addStep(), omit);
    return undefined;
  }

  // A retry may have dropped the step that left a file out.
  markOmittedFiles(conversation);
  for (;;) {
    let unrecorded = { ...excess, ...remedies };
    const messages = applyOmissions(history, { ...recorded, ...unrecorded });
    const followsRefusal = hasOmitted || !isEmpty(remedies);
    let latest: TransportEvent | undefined;
    try {
      for await (const event of transport({
        ...request,
        messages,
        ...(followsRefusal && { followsRefusal }),
      })) {
        yield event;
        if (event.type === 'echo' || event.type === 'step') continue;
        latest = event;
        const step = conversation.reply?.steps.at(-1);
        if (!step || isEmpty(unrecorded)) continue;
        record(step, unrecorded);
        unrecorded = {};
      }
      return;
    } catch (error) {
      if (signal.aborted || !(error instanceof RefusedRequestError)) throw error;
      if (latest && error.kind !== 'unknown' && endsOnResults(latest, conversation))
        return yield { type: 'finish', continues: true };
      // Where the remedies cannot be loaded, the refusal is still the error to show.
      const next = !latest && !carriesDecision && (await nextRemedies(error).catch(() => undefined));
      if (!next) throw error;
      remedies = next;
    }
  }
}

/** A server ran its tools, and then its model refused their results. The next request can shorten those. */
function endsOnResults({ type }: TransportEvent, { openCalls }: Conversation): boolean {
  return ['tool_result', 'tool_error', 'tool_sources'].includes(type) && openCalls.size === 0;
}

/** Whether a request has failed since the model last answered, and whether that cost the person a file. */
function sinceLastAnswer(entries: readonly Entry[]): { hasFailed: boolean; hasOmitted: boolean } {
  const answered = entries.findLastIndex((entry) => entry.kind === 'reply' && entry.steps.some(hasAnswer));
  const since = entries.slice(answered + 1);
  return {
    hasFailed: since.some((entry) => entry.kind === 'error' && !entry.isLocal),
    hasOmitted: !isEmpty(omissionsIn(since)),
  };
}
