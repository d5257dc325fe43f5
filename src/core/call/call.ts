import type { CallAction } from './actions';
import type { ToolCallDisplay } from './display';
import { reduce } from './reducer';
import { isRetryable, toDisplay } from './snapshot';
import type { CallState, Phase } from './state';

/** What a call needs from the conversation that holds it. */
export interface CallOwner {
  onChange: (call: Call) => void;
  /** Whether the call's tool is there, and its step is the one that may be retried. */
  offersRetry: (call: Call) => boolean;
}

/** Holds one call's state, passes each action through the reducer, and keeps the snapshot of the result. */
export class Call {
  readonly id: string;
  readonly name: string;
  readonly #owner: CallOwner;
  #state: CallState;
  #postponed: (() => CallAction) | undefined;
  #phaseChanges = 0;
  #snapshot: { state: CallState; canRetry: boolean; display: ToolCallDisplay } | undefined;

  constructor(state: CallState, owner: CallOwner) {
    this.id = state.id;
    this.name = state.name;
    this.#state = state;
    this.#owner = owner;
  }

  get state(): CallState {
    const action = this.#postponed?.();
    this.#postponed = undefined;
    if (action) this.#state = reduce(this.#state, action, Date.now());
    return this.#state;
  }

  get phase(): Phase['name'] {
    return this.#state.phase.name;
  }

  get canRetry(): boolean {
    return isRetryable(this.#state) && this.#owner.offersRetry(this);
  }

  /** The same object until something in it changes. */
  get display(): ToolCallDisplay {
    const { state, canRetry } = this;
    const before = this.#snapshot;
    if (before?.state === state && before.canRetry === canRetry) return before.display;
    const next = toDisplay(state, canRetry);
    const display = before && hasSameFields(before.display, next) ? before.display : next;
    this.#snapshot = { state, canRetry, display };
    return display;
  }

  /** Returns whether the action applied. */
  dispatch(action: CallAction): boolean {
    const before = this.state;
    this.#state = reduce(before, action, Date.now());
    if (this.#state === before) return false;
    if (this.phase !== before.phase.name) this.#phaseChanges++;
    this.#owner.onChange(this);
    return true;
  }

  /**
   * Dispatches an action that is costly to make only once someone reads the state. A later one replaces
   * it, so a burst of streamed arguments costs one preview. The action must not change the phase.
   */
  dispatchLazily(makeAction: () => CallAction): void {
    this.#postponed = makeAction;
    this.#owner.onChange(this);
  }

  /** Returns a test of whether the call has stayed in its present phase. Slow work asks it before going on. */
  watchPhase(): () => boolean {
    const count = this.#phaseChanges;
    return () => this.#phaseChanges === count;
  }
}

function hasSameFields(left: ToolCallDisplay, right: ToolCallDisplay): boolean {
  const keys = Object.keys({ ...left, ...right }) as (keyof ToolCallDisplay)[];
  return keys.every((key) => Object.is(left[key], right[key]));
}
