import { immutableJSONPatch, type JSONPatchDocument } from 'immutable-json-patch';
import type { Json } from '../../core/values/json';
import type { TransportMessage } from '../../core/transport';
import { readEcho } from './echo';

/** The state that the agent last sent. */
export function latestState(history: readonly TransportMessage[]): Json {
  const step = history.findLast((message) => message.role === 'assistant' && message.echo?.agUiState);
  return (step?.role === 'assistant' ? readEcho(step, 'agUiState').value : undefined) ?? {};
}

export function patchState(state: Json, patch: unknown): Json {
  try {
    return immutableJSONPatch<Json>(state, patch as JSONPatchDocument);
  } catch {
    // As in AG-UI's own client, a patch that does not apply is skipped whole, and the run goes on.
    return state;
  }
}
