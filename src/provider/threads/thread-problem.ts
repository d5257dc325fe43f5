/** What went wrong with a store. */
export interface ThreadProblem {
  action: 'list' | 'open' | 'save' | 'rename' | 'remove';
  /**
   * `busy` means that another tab is at work in the thread, `outdated` that its version has taken the place of
   * this tab's, and `conflict` that both have something new. An `unreadable` thread is damaged or too new.
   */
  reason:
    | 'full'
    | 'blocked'
    | 'timeout'
    | 'busy'
    | 'outdated'
    | 'conflict'
    | 'unreadable'
    | 'missing'
    | 'failed';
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
