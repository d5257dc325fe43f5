import { immutableJSONPatch, type JSONPatchDocument } from 'immutable-json-patch';
import { MAX_STATE_SIZE } from '../../core/limits';
import { ownMessage } from '../../core/own-messages';
import { isRecord, type Json } from '../../core/values/json';
import type { TransportEvent, TransportMessage } from '../../core/transport';
import { echo, readEcho } from './echo';
import type { Framework } from './frameworks/framework';
import { fieldsOf, listOf, type WireEvent } from './wire';

type Events = Generator<TransportEvent>;

/** The state that the agent last sent. */
export function latestState(history: readonly TransportMessage[]): Json {
  const step = history.findLast((message) => message.role === 'assistant' && message.echo?.agUiState);
  return (step?.role === 'assistant' ? readEcho(step, 'agUiState').value : undefined) ?? {};
}

/** Follows the agent's state through one response. */
export class StateReader {
  #state: Json;
  /** At least the state's size. It spares measuring the whole state after each small patch. */
  #size = Infinity;
  /** How large the copy is that each step keeps. */
  readonly #keptSizes = new Map<number, number>();
  #isHeld = false;

  constructor(sent: Json) {
    this.#state = sent;
  }

  *read({ type, delta, snapshot = {} }: WireEvent, step: number, framework?: Framework): Events {
    const isPatch = type === 'STATE_DELTA';
    const state = isPatch ? patched(this.#state, delta) : snapshot;
    // A copy can double the state, however short its patch.
    const isSmall = isPatch && !listOf(delta).some((operation) => fieldsOf(operation).op === 'copy');
    let size = isSmall ? this.#size + sizeOf(delta ?? null) : Infinity;
    if (size > MAX_STATE_SIZE) size = sizeOf(withoutDerived(state, framework));
    if (size > MAX_STATE_SIZE) throw new Error(ownMessage('stateTooLarge'));
    this.#state = state;
    this.#keptSizes.set(step, (this.#size = size));
    this.#isHeld = true;
    // Each step keeps a copy, so that a Stop loses nothing. Past the limit, only the last state is kept.
    const kept = [...this.#keptSizes.values()].reduce((sum, each) => sum + each);
    if (kept <= MAX_STATE_SIZE) yield* this.release(framework);
  }

  *release(framework?: Framework): Events {
    if (this.#isHeld) yield echo({ agUiState: { value: withoutDerived(this.#state, framework) } });
    this.#isHeld = false;
  }
}

function patched(state: Json, patch: Json | undefined): Json {
  try {
    return immutableJSONPatch<Json>(state, patch as unknown as JSONPatchDocument);
  } catch {
    // The person can do nothing about it and the answer is still good, so only the developer is told.
    const paths = JSON.stringify(
      listOf(patch)
        .slice(0, 5)
        .map((operation) => fieldsOf(operation).path),
    );
    console.warn(
      `toolcards: a STATE_DELTA for ${paths} does not apply to the agent's state, and was skipped.`,
    );
    return state;
  }
}

function withoutDerived(state: Json, framework?: Framework): Json {
  const derived = framework?.derivedState;
  if (!derived || !isRecord(state)) return state;
  return Object.fromEntries(Object.entries(state).filter(([key]) => !derived.includes(key)));
}

/** About the length of a value as JSON. It stops counting past the limit. */
function sizeOf(value: Json): number {
  const pending = [value];
  let size = 0;
  for (let next = pending.pop(); next !== undefined && size <= MAX_STATE_SIZE; next = pending.pop()) {
    if (typeof next !== 'object' || next === null) size += String(next).length;
    else {
      for (const [key, item] of Object.entries(next)) {
        size += Array.isArray(next) ? 2 : key.length + 4;
        pending.push(item);
      }
    }
  }
  return size;
}
