import type { ArgumentText } from '../values/argument-text';
import type { Step } from '../conversation/conversation';
import type { Json, JsonObject } from '../values/json';
import type { RejectOptions, ToolCallDisplay } from './display';
import { canTransition, isFinal, type ToolCallStatus } from './status';

export type CallFields = Partial<Omit<ToolCallDisplay, 'id' | 'status' | 'canRetry'>>;

/** What the runtime knows of a call beyond what its card shows. All of it is JSON. */
export interface CallFacts {
  /** The server's id, which need not be unique. */
  wireId: string;
  echo?: JsonObject;
  /** Its response ended properly and left it open. No call runs here, or waits after an import, without this. */
  released?: boolean;
  /** The server waits for a decision on it. */
  serverAsked?: boolean;
  approval?: { approved: boolean } & RejectOptions;
  /** The model's whole input, where no schema has answered for it and the card therefore has no `input`. */
  uncheckedInput?: JsonObject;
  /** A person changed the model's input. */
  edited?: boolean;
  /** What the model gets, fixed when the call ends so that every request tells the same story. */
  modelOutput?: Json;
}

/** One tool call. Its status changes only through `move`, which holds it to the transition table. */
export class Call {
  /** The arguments, while they arrive. */
  text: ArgumentText | undefined;
  /** Its arguments come from a saved conversation, and today's schema has not derived them yet. */
  isRestored = false;
  #display: ToolCallDisplay;
  #previewIsStale = false;
  #work: AbortController | undefined;
  #retryOffered = false;
  #hasTool = true;
  readonly #onChange: (call: Call) => void;

  constructor(
    display: ToolCallDisplay,
    readonly facts: CallFacts,
    readonly step: Step,
    onChange: (call: Call) => void,
  ) {
    this.#display = display;
    this.#onChange = onChange;
  }

  get display(): ToolCallDisplay {
    if (this.#previewIsStale && this.text) {
      this.#display = { ...this.#display, arguments: this.text.preview() };
    }
    this.#previewIsStale = false;
    return this.#display;
  }

  get id(): string {
    return this.#display.id;
  }

  get name(): string {
    return this.#display.name;
  }

  get status(): ToolCallStatus {
    return this.#display.status;
  }

  get onServer(): boolean {
    return this.#display.runsOn === 'server';
  }

  /** The asynchronous work under way for this call. Work that is no longer this one must do nothing. */
  get work(): AbortController | undefined {
    return this.#work;
  }

  /** Whether its turn has to wait for it or stop it. */
  get isOpen(): boolean {
    return !isFinal(this.status) || this.#work !== undefined;
  }

  /** A server's call that a person allowed, which the server learns with the next request. */
  get awaitsRequest(): boolean {
    return this.status === 'executing' && this.onServer && this.#display.startedAt === undefined;
  }

  append(piece: string): void {
    if (!this.text) return;
    this.text.append(piece);
    this.#previewIsStale = true;
    this.#onChange(this);
  }

  beginWork(): AbortController {
    const work = (this.#work = new AbortController());
    this.update({});
    return work;
  }

  endWork(): void {
    this.#work = undefined;
    this.update({});
  }

  offerRetry(offered: boolean): void {
    this.#retryOffered = offered;
    this.update({});
  }

  /** Says whether its tool is on offer, without which a retry has nothing to run. */
  setHasTool(hasTool: boolean): void {
    if (hasTool === this.#hasTool) return;
    this.#hasTool = hasTool;
    this.update({});
  }

  update(fields: CallFields): void {
    this.#set(this.status, fields);
  }

  /** Changes the status if the table allows it, which voids any work under way. Says whether it did. */
  move(to: ToolCallStatus, fields: CallFields = {}): boolean {
    const { status, startedAt, inputErrors } = this.display;
    if (!canTransition(status, to, this.onServer)) return false;
    const ran = status === 'executing' && startedAt !== undefined;
    this.text = this.#work = undefined;
    this.#set(to, {
      error: undefined,
      result: undefined,
      progress: undefined,
      durationMs: ran ? Math.max(0, Date.now() - startedAt) : undefined,
      // During an approval they describe a refused edit, which no longer matters.
      inputErrors: status === 'approval_requested' ? undefined : inputErrors,
      ...fields,
    });
    return true;
  }

  #set(status: ToolCallStatus, fields: CallFields): void {
    const before = this.display;
    const next: ToolCallDisplay = { ...before, ...fields, status };
    next.canRetry = this.#mayRetry(next) || undefined;
    const keys = Object.keys(next) as (keyof ToolCallDisplay)[];
    if (keys.some((key) => !Object.is(next[key], before[key]))) {
      this.#display = Object.fromEntries(
        keys.filter((key) => next[key] !== undefined).map((key) => [key, next[key]]),
      ) as unknown as ToolCallDisplay;
    }
    this.#onChange(this);
  }

  #mayRetry({ status, input, inputErrors }: ToolCallDisplay): boolean {
    const isValid = input !== undefined && !inputErrors;
    const hasEnded = (status === 'error' || status === 'stopped') && !this.#work;
    const canRun = this.#hasTool && this.facts.released === true && !this.onServer;
    return hasEnded && isValid && canRun && this.#retryOffered;
  }
}
