import type { ApproveOptions } from '../../core/call/display';
import type { DraftStore, ToolCallDraft } from '../../core/call/draft';
import { thrownWords } from '../../core/values/thrown-words';

/** All that a part may tell the components above it: what it drew, and how its approval buttons stand. */
export interface Report {
  /** `bar` is a row of buttons, and `custom` is whatever a tool's renderer returned. */
  drew?: 'card' | 'arguments' | 'question' | 'bar' | 'custom';
  /** Does what a press of Allow does. */
  allow?: (options: ApproveOptions) => unknown;
  /** Keeps Allow all away from the call. */
  needsOwnPress?: boolean;
  /** The reason that Deny all sends. */
  reason?: string;
}

/** A handler that is still at work, or what it threw. */
export type Sending = { isSending: true; failure?: undefined } | { isSending?: undefined; failure: string };

/** What the parts of some cards share: their reports, the handlers at work, and the drafts that no agent keeps. */
export class CardStore implements DraftStore {
  readonly #reports = new Set<{ callId: string; report: Report }>();
  readonly #sendings = new Map<string, Sending>();
  readonly #drafts = new Map<string, ToolCallDraft>();
  readonly #listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  reportsOf(id: string): Report[] {
    return [...this.#reports].filter(({ callId }) => callId === id).map(({ report }) => report);
  }

  hasDrawn(id: string, part: Report['drew']): boolean {
    return this.reportsOf(id).some(({ drew }) => drew === part);
  }

  /** Returns a function that takes the report back. */
  report(callId: string, report: Report): () => void {
    const entry = { callId, report };
    this.#tell(this.#reports.add(entry));
    return () => this.#tell(this.#reports.delete(entry));
  }

  getDraft(key: string): ToolCallDraft | undefined {
    return this.#drafts.get(key);
  }

  setDraft(key: string, changes: ToolCallDraft): void {
    this.#tell(this.#drafts.set(key, { ...this.#drafts.get(key), ...changes }));
  }

  sendingOf(key: string): Sending | undefined {
    return this.#sendings.get(key);
  }

  /** Runs an app's handler, unless one is still at work. It never throws, and a promise that it gives never rejects. */
  send(key: string, handler: () => unknown): Promise<void> | undefined {
    if (this.#sendings.get(key)?.isSending) return undefined;
    this.#tell(this.#sendings.delete(key));
    const fail = (thrown: unknown): void => {
      console.error('A toolcards handler threw:', thrown);
      this.#tell(this.#sendings.set(key, { failure: thrownWords(thrown) }));
    };
    try {
      const outcome = handler();
      if (!(outcome instanceof Promise)) return undefined;
      const sending = { isSending: true } as const;
      this.#tell(this.#sendings.set(key, sending));
      // The handler may itself have come through here, and left a failure that must stay.
      return outcome.then(
        () => this.#tell(this.#sendings.get(key) === sending && this.#sendings.delete(key)),
        fail,
      );
    } catch (thrown) {
      return void fail(thrown);
    }
  }

  forget(key: string): void {
    this.#drafts.delete(key);
    this.#sendings.delete(key);
  }

  #tell(hasChanged: unknown): void {
    if (hasChanged) for (const listener of this.#listeners) listener();
  }
}
