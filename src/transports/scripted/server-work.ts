import type { TransportEvent, TransportToolCall } from '../../core/transport';
import { isRecord } from '../../core/values/json';
import { toJson } from '../../core/values/to-json';
import { callEvents, withIds } from './call-events';
import type { ServerWork } from './script';

/** What the server sends until its work has ended, or until it needs a person. */
interface Stretch {
  events: TransportEvent[];
  isPaused: boolean;
}

export function runCall(id: string, work: ServerWork): Stretch {
  const { needsApproval, question, partialResults = [], subCalls = [], ...outcome } = work;
  if (needsApproval) return pause(id, { ...work, needsApproval: false }, [{ type: 'approval_request', id }]);
  if (question)
    return pause(id, { partialResults, subCalls, ...outcome }, [{ ...question, type: 'question', id }]);

  const events = partialResults.map((result): TransportEvent => ({
    type: 'tool_result',
    id,
    result,
    preliminary: true,
  }));
  const numbered = withIds(subCalls, id);
  for (const [index, subCall] of numbered.entries()) {
    const stretch = runCall(subCall.id, subCall.server ?? {});
    for (const event of [...callEvents(subCall, id), ...stretch.events]) events.push(event);
    if (stretch.isPaused) return pause(id, { subCalls: numbered.slice(index + 1), ...outcome }, events);
  }

  const { sources, result, error } = outcome;
  if (sources?.length) events.push({ type: 'tool_sources', id, sources });
  events.push(
    typeof error === 'string' ? { type: 'tool_error', id, error } : { type: 'tool_result', id, result },
  );
  return { events, isPaused: false };
}

/** Goes on with the calls that a person has just allowed or answered, or whose sub-call they have decided. */
export function resumeCalls(calls: readonly TransportToolCall[]): Stretch {
  const stretches = calls.filter(({ status }) => status === 'approved').map(resumeCall);
  return {
    events: stretches.flatMap(({ events }) => events),
    isPaused: stretches.some(({ isPaused }) => isPaused),
  };
}

function resumeCall({ id, echo, approval, subCalls = [] }: TransportToolCall): Stretch {
  const inner = resumeCalls(subCalls);
  if (inner.isPaused) return inner;
  const rest: ServerWork = isRecord(echo?.scripted) ? echo.scripted : {};
  const { events, isPaused } = runCall(id, { result: approval?.answer, ...rest });
  return { events: [...inner.events, ...events], isPaused };
}

/** The rest of the work travels in the history, so that it can be done after a reload too. */
function pause(id: string, rest: ServerWork, events: TransportEvent[]): Stretch {
  return {
    events: [{ type: 'echo', id, data: { scripted: toJson(withoutUnset(rest)) } }, ...events],
    isPaused: true,
  };
}

/** `toJson` would write an unset field as `null`, which is a value. */
function withoutUnset({ subCalls, ...work }: ServerWork): object {
  const given = (fields: object): object =>
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
  return given({
    ...work,
    subCalls: subCalls?.map((call) => given({ ...call, server: call.server && withoutUnset(call.server) })),
  });
}
