import { ownMessage } from '../core/own-messages';
import type { McpClient } from './client';
import type { Elicit, Elicitation, ElicitResult } from './elicitation';
import { handleQuestions } from './question-handler';

/** For this long, a server may still be at work on a request that was stopped, and ask about it. */
const DOUBT_MS = 60_000;
const PING_TIMEOUT_MS = 5000;

interface OpenRequest {
  elicit: Elicit;
  /** Aborts when the request is stopped or has ended. */
  over: AbortSignal;
  openQuestions: number;
}

const queues = /* @__PURE__ */ new WeakMap<McpClient, RequestQueue>();

/** The client's queue. The first use takes over its questions, and throws if that cannot be done. */
export function queueOf(client: McpClient): RequestQueue {
  const queue = queues.get(client) ?? new RequestQueue(client);
  queues.set(client, queue);
  return queue;
}

export function hasQueue(client: McpClient): boolean {
  return queues.has(client);
}

/**
 * Before protocol 2026-07-28 a question does not say which call asked it. So a client's calls are sent one at a
 * time, and a question belongs to the one that is open.
 */
export class RequestQueue {
  #lastTurn: Promise<unknown> = Promise.resolve();
  #open: OpenRequest | undefined;
  #doubtUntil = 0;

  constructor(private readonly client: McpClient) {
    handleQuestions(client, (question, signal) => this.#answer(question, signal));
  }

  /** Calls `send` when its turn comes, unless `signal` has aborted by then. */
  run<Result>(send: () => Promise<Result>, elicit: Elicit, signal: AbortSignal): Promise<Result> {
    const ended = new AbortController();
    const request = { elicit, over: AbortSignal.any([signal, ended.signal]), openQuestions: 0 };
    let wasStoppedAsking = false;
    const onStop = (): void => {
      wasStoppedAsking = request.openQuestions > 0;
      // A server that was waiting for an answer hears "cancel" at once. One at work may not notice for a while.
      if (!wasStoppedAsking) this.#doubtUntil = Date.now() + DOUBT_MS;
    };
    const result = this.#lastTurn.then(async () => {
      signal.throwIfAborted();
      this.#open = request;
      signal.addEventListener('abort', onStop);
      try {
        return await send();
      } finally {
        signal.removeEventListener('abort', onStop);
        this.#open = undefined;
        ended.abort();
      }
    });
    this.#lastTurn = result.catch(() => (wasStoppedAsking ? this.#letServerCatchUp() : undefined));
    return result;
  }

  /** A server may meet "cancel" with another question, which must arrive before the next request opens. */
  async #letServerCatchUp(): Promise<void> {
    try {
      // Our answer may leave after the first ping, but never after the second.
      await this.client.ping?.({ timeout: PING_TIMEOUT_MS });
      await this.client.ping?.({ timeout: PING_TIMEOUT_MS });
    } catch {
      this.#doubtUntil = Date.now() + DOUBT_MS;
    }
  }

  async #answer(question: Elicitation, withdrawn?: AbortSignal): Promise<ElicitResult> {
    const request = this.#open;
    if (!request) return { action: 'cancel' };
    if (Date.now() < this.#doubtUntil) throw new Error(ownMessage('questionUntied'));
    const signal = withdrawn ? AbortSignal.any([request.over, withdrawn]) : request.over;
    request.openQuestions++;
    try {
      return await request.elicit(question, signal);
    } catch (error) {
      if (signal.aborted) return { action: 'cancel' };
      throw error;
    } finally {
      request.openQuestions--;
    }
  }
}
