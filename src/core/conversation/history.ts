import type { Call } from '../call/call';
import type { Entry } from './conversation';
import { isRecord, type JsonObject } from '../values/json';
import type { TransportMessage, TransportToolCall } from '../transport';

const EDITED = 'The user edited the arguments before allowing this call.';
const EARLIER_ATTEMPT = ' An earlier attempt did start, and may have taken effect.';

/** The conversation as a model sees it. Each call carries its own answer, so none can lack one or have two. */
export function toHistory(entries: readonly Entry[]): TransportMessage[] {
  return entries.flatMap((entry): TransportMessage[] => {
    if (entry.kind === 'reply') {
      return entry.steps.map(({ id, text, textAfter, calls, echo }) => ({
        id,
        role: 'assistant',
        content: text + textAfter,
        toolCalls: calls.map(toTransportCall),
        ...(echo && { echo }),
      }));
    }
    return entry.kind === 'user' ? [{ id: entry.id, role: 'user', content: entry.content }] : [];
  });
}

function toTransportCall(call: Call): TransportToolCall {
  const { name, status, runsOn = 'browser', error, denialReason, startedAt } = call.display;
  const { wireId, approval, echo, edited, uncheckedInput = {}, modelOutput = null } = call.facts;
  const input = (isRecord(call.display.input) ? call.display.input : uncheckedInput) as JsonObject;
  const base = { id: wireId, name, input, runsOn, ...(approval && { approval }), ...(echo && { echo }) };
  // A server that keeps its own history never sees the edited input, so the answer repeats it.
  const editNote = edited ? ` ${EDITED} They were: ${JSON.stringify(input)}` : '';
  const started = startedAt !== undefined;

  switch (status) {
    case 'executing':
      return { ...base, status: 'approved' };
    case 'completed':
      return {
        ...base,
        status,
        output: edited ? { note: EDITED, arguments: input, result: modelOutput } : modelOutput,
      };
    case 'error':
      return { ...base, status, output: `The tool call failed: ${error}${editNote}` };
    case 'denied': {
      const denial = typeof modelOutput === 'string' ? modelOutput : 'The user declined this tool call.';
      const reason = denialReason ? ` The reason given: ${denialReason}` : '';
      return {
        ...base,
        status,
        output: `${denial} It did not run.${started ? EARLIER_ATTEMPT : ''}${reason}`,
      };
    }
    default: {
      const when = started
        ? 'after it started. It may have taken effect.'
        : 'before it started. It did not run.';
      return { ...base, status: 'stopped', output: `The tool call was stopped ${when}${editNote}` };
    }
  }
}
