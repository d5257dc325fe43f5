import { shownPhase } from '../call/snapshot';
import type { CallArguments, CallState } from '../call/state';
import type { TransportMessage, TransportToolCall } from '../transport';
import { isRecord, type JsonObject } from '../values/json';
import { gatherCalls, type Entry, type Step } from './records';

const EDITED = 'The user edited the arguments before allowing this call.';
const EARLIER_ATTEMPT = ' An earlier attempt did start, and may have taken effect.';

/** The conversation as a model sees it. Each call carries its own answer, so none can lack one or have two. */
export function toHistory(entries: readonly Entry[]): TransportMessage[] {
  return entries.flatMap((entry): TransportMessage[] => {
    if (entry.kind === 'reply') return entry.steps.map(toStepMessage);
    return entry.kind === 'user' ? [{ id: entry.id, role: 'user', content: entry.content }] : [];
  });
}

function toStepMessage({ id, parts: stepParts, echo }: Step): TransportMessage {
  const parts = gatherCalls(stepParts, (call) => toTransportCall(call.state));
  return {
    id,
    role: 'assistant',
    content: parts.map((part) => (part.type === 'text' ? part.content : '')).join(''),
    toolCalls: parts.flatMap((part) => (part.type === 'tool_calls' ? part.toolCalls : [])),
    parts,
    ...(echo && { echo }),
  };
}

function toTransportCall(state: CallState): TransportToolCall {
  const { wireId: id, name, runsOn, args, echo, startedAt } = state;
  const phase = shownPhase(state);
  const input = inputOf(args);
  const approval = approvalOf(state);
  const base = { id, name, input, runsOn, ...(approval && { approval }), ...(echo && { echo }) };
  const isEdited = args.stage === 'accepted' && args.edited;
  // A server that keeps its own history never sees the edited input, so the answer repeats it.
  const editNote = isEdited ? ` ${EDITED} They were: ${JSON.stringify(input)}` : '';
  const hasStarted = startedAt !== undefined;

  switch (phase.name) {
    case 'allowed':
      return { ...base, status: 'approved' };
    case 'completed': {
      const { modelOutput: result } = phase;
      const output = isEdited ? { note: EDITED, arguments: input, result } : result;
      return { ...base, status: 'completed', output };
    }
    case 'failed':
      return { ...base, status: 'error', output: `The tool call failed: ${phase.error}${editNote}` };
    case 'denied': {
      const denial =
        phase.by === 'server' ? 'The server denied this tool call.' : 'The user declined this tool call.';
      const reason = phase.reason ? ` The reason given: ${phase.reason}` : '';
      const output = `${denial} It did not run.${hasStarted ? EARLIER_ATTEMPT : ''}${reason}`;
      return { ...base, status: 'denied', output };
    }
    default: {
      const when = hasStarted
        ? 'after it started. It may have taken effect.'
        : 'before it started. It did not run.';
      return { ...base, status: 'stopped', output: `The tool call was stopped ${when}${editNote}` };
    }
  }
}

function inputOf(args: CallArguments): JsonObject {
  if (args.stage === 'unchecked') return args.value;
  return args.stage !== 'partial' && isRecord(args.input) ? (args.input as JsonObject) : {};
}

function approvalOf({ serverApproval, phase }: CallState): TransportToolCall['approval'] {
  if (serverApproval === 'allowed') return { approved: true };
  if (serverApproval !== 'denied') return undefined;
  return { approved: false, ...(phase.name === 'denied' && phase.reason && { reason: phase.reason }) };
}
