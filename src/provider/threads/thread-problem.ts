/** What went wrong with a store. */
export interface ThreadProblem {
  action: 'list' | 'open' | 'save' | 'remove';
  /** `conflict` means that another tab changed the thread, and `unreadable` that it is damaged or too new. */
  reason: 'full' | 'blocked' | 'timeout' | 'conflict' | 'unreadable' | 'missing' | 'failed';
  /** What was thrown, where something was. */
  cause?: unknown;
}

const REASONS = /* @__PURE__ */ new Map<unknown, ThreadProblem['reason']>([
  ['QuotaExceededError', 'full'],
  ['SecurityError', 'blocked'],
  ['TimeoutError', 'timeout'],
]);

export function toProblem(action: ThreadProblem['action'], cause: unknown): ThreadProblem {
  const { name } = Object(cause) as Partial<Error>;
  return { action, reason: REASONS.get(name) ?? 'failed', cause };
}
