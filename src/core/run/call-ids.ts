import type { Call } from '../call/call';
import { isOpen } from '../call/reducer';
import { isSameJson } from '../values/json';

/**
 * The one rule for the ids of a response, which servers repeat. A call that has the id, the name and the
 * input of an earlier one is that call, sent again. With another name or input it is a call of its own, and
 * so is any call whose id belongs to one that ended in an earlier step.
 */
export class CallIds {
  readonly #byId = new Map<string, Call[]>();
  /** The call that each id stood for in its latest event. */
  readonly #latest = new Map<string, Call>();
  /** Calls that ended in an earlier step. */
  readonly #past = new Set<Call>();

  /** Every call that this response has made or may give an outcome for. */
  get all(): Call[] {
    return [...this.#byId.values()].flat();
  }

  add(id: string, call: Call): void {
    this.#byId.set(id, [...(this.#byId.get(id) ?? []), call]);
    this.#latest.set(id, call);
  }

  retire(call: Call): void {
    this.#past.add(call);
  }

  /** Whether a call that begins under this id and name could be an earlier one, sent again. */
  mayRepeat(id: string, name: string): boolean {
    return this.#candidates(id, name).length > 0;
  }

  /** The earlier call that this one repeats. One without input repeats the latest. */
  findRepeated(id: string, name: string, input: unknown): Call | undefined {
    const isSame = ({ state: { args } }: Call): boolean =>
      // A call that was cancelled while it arrived has no input to compare, and must not come back.
      input === undefined ||
      args.stage === 'partial' ||
      isSameJson(input, 'input' in args ? args.input : args.value) ||
      // A person may have edited a server's call while its response was still arriving.
      (args.stage === 'accepted' && args.edited && isSameJson(input, args.proposed));
    return this.#note(id, this.#candidates(id, name).findLast(isSame));
  }

  /** The call that an outcome is for. Calls that share an id get their outcomes in the order of the calls. */
  forOutcome(id: string): Call | undefined {
    return this.#note(id, this.#firstUndecided(id));
  }

  /** The call that an `echo` is for: the one that the last event with this id was about. */
  latest(id: string): Call | undefined {
    return this.#latest.get(id);
  }

  #firstUndecided(id: string): Call | undefined {
    const calls = this.#byId.get(id) ?? [];
    const open = calls.filter((call) => isOpen(call.phase));
    return open.find((call) => call.state.serverApproval !== 'asked') ?? open[0] ?? calls.at(-1);
  }

  #candidates(id: string, name: string): Call[] {
    return (this.#byId.get(id) ?? []).filter((call) => call.name === name && !this.#past.has(call));
  }

  #note(id: string, call: Call | undefined): Call | undefined {
    if (call) this.#latest.set(id, call);
    return call;
  }
}
