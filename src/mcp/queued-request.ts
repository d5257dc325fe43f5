import { CodedError } from '../core/coded-error';
import { ownMessage } from '../core/own-messages';
import { LONGEST_TIMER_MS, type CallOptions, type McpClient } from './client';
import type { Elicit } from './elicitation';
import { queueOf } from './request-queue';

/** The clients' own default. */
const SILENCE_MS = 60_000;
/** Once the person has opened a page, the server may say nothing until they have finished there. */
const PAGE_SILENCE_MS = 600_000;

/**
 * Sends a request during which the server may ask questions. A client's timeout would run on while the person
 * thinks, so a timer that pauses takes its place. It limits each silence or, with `timeoutMs`, the whole run.
 */
export async function sendQueued<Result>(
  client: McpClient,
  send: (options: CallOptions) => Promise<Result>,
  { timeoutMs, ...options }: CallOptions & { signal: AbortSignal; timeoutMs: number | undefined },
  elicit: Elicit,
): Promise<Result> {
  const timedOut = new AbortController();
  const signal = AbortSignal.any([options.signal, timedOut.signal]);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let openQuestions = 0;
  let isOver = false;
  let silenceMs = SILENCE_MS;
  let ranMs = 0;
  let runsSince: number | undefined;

  function updateTimer(): void {
    clearTimeout(timer);
    if (runsSince !== undefined) ranMs += Date.now() - runsSince;
    runsSince = isOver || openQuestions > 0 ? undefined : Date.now();
    if (runsSince === undefined) return;
    const seconds = (timeoutMs ?? silenceMs) / 1000;
    const leftMs = timeoutMs === undefined ? silenceMs : Math.min(timeoutMs - ranMs, LONGEST_TIMER_MS);
    timer = setTimeout(() => timedOut.abort(new CodedError(ownMessage('timedOut', { seconds }))), leftMs);
  }

  const elicitPaused: Elicit = async (question, withdrawn) => {
    openQuestions++;
    updateTimer();
    try {
      const answer = await elicit(question, withdrawn);
      if (question.mode === 'url' && answer.action === 'accept') silenceMs = PAGE_SILENCE_MS;
      return answer;
    } finally {
      openQuestions--;
      updateTimer();
    }
  };

  function start(): Promise<Result> {
    updateTimer();
    return send({
      signal,
      timeout: LONGEST_TIMER_MS,
      onprogress(progress) {
        updateTimer();
        options.onprogress?.(progress);
      },
    });
  }

  try {
    return await queueOf(client).run(start, elicitPaused, signal);
  } catch (error) {
    signal.throwIfAborted();
    throw error;
  } finally {
    isOver = true;
    clearTimeout(timer);
  }
}
