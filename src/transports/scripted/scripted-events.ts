import { isRecord } from '../../core/values/json';
import { toJson } from '../../core/values/to-json';
import type { TransportEvent, TransportMessage } from '../../core/transport';
import type { ScriptedResponse, ScriptedToolCall } from './script';

type Outcome = NonNullable<ScriptedToolCall['server']>;

const WORDS = /\S+\s*|\s+/g;
const ARGUMENT_PIECES = /[^]{1,8}/gu;

/** The outcomes of the server calls that a person has just allowed. */
export function* approvedOutcomes(messages: readonly TransportMessage[]): Generator<TransportEvent> {
  const last = messages.at(-1);
  if (last?.role !== 'assistant') return;
  for (const { id, status, echo } of last.toolCalls) {
    if (status === 'approved') yield* outcomeEvents(id, isRecord(echo?.scripted) ? echo.scripted : {});
  }
}

export function* responseEvents(response: ScriptedResponse, idPrefix: string): Generator<TransportEvent> {
  const { text = '', toolCalls = [], error } = typeof response === 'string' ? { text: response } : response;
  for (const [delta] of text.matchAll(WORDS)) yield { type: 'text', delta };

  const calls = toolCalls.map((call, index) => ({ ...call, id: call.id ?? `${idPrefix}_${index + 1}` }));
  for (const { id, name, input = {}, server } of calls) {
    const call = { id, name, ...(server && { runsOn: 'server' as const }) };
    yield { type: 'tool_call_start', ...call };
    const json = typeof input === 'string' ? input : JSON.stringify(input);
    for (const [delta] of json.matchAll(ARGUMENT_PIECES)) yield { type: 'tool_call_delta', id, delta };
    yield { type: 'tool_call', ...call };
    if (server?.needsApproval) {
      // The outcome travels in the history, so that it can be given after a reload too.
      const { result, error: failure = null, sources = [] } = server;
      yield { type: 'echo', id, data: { scripted: toJson({ result, error: failure, sources }) } };
      yield { type: 'approval_request', id };
    }
  }
  if (error !== undefined) throw new Error(error);

  for (const { id, server } of calls) {
    if (server && !server.needsApproval) yield* outcomeEvents(id, server);
  }
  yield { type: 'finish', ...(!/\S/.test(text) && calls.length === 0 && { mayBeEmpty: true }) };
}

function* outcomeEvents(id: string, { result, error, sources }: Outcome): Generator<TransportEvent> {
  if (sources?.length) yield { type: 'tool_sources', id, sources };
  yield typeof error === 'string' ? { type: 'tool_error', id, error } : { type: 'tool_result', id, result };
}
