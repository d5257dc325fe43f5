import type { ToolCallDisplay } from '../../core/call/display';

/**
 * For how long at least one of the finished calls was running, up to `until`. Calls that ran side by side
 * count once, and the gaps between steps do not count. Calls with no `startedAt` are taken to start together.
 */
export function workingTime(calls: readonly ToolCallDisplay[], until = Infinity): number | undefined {
  const spans = calls
    .flatMap(({ startedAt: start = 0, durationMs = -1 }) =>
      durationMs >= 0 ? { start, end: Math.min(start + durationMs, until) } : [],
    )
    .sort((left, right) => left.start - right.start);
  if (spans.length === 0) return undefined;
  let total = 0;
  let reached = -Infinity;
  for (const { start, end } of spans) {
    total += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return total;
}

/** While a call runs, the moment from which a clock must count to show the working time so far. */
export function clockStart(calls: readonly ToolCallDisplay[]): number | undefined {
  const starts = calls.flatMap(({ status, startedAt, pausedMs = 0 }) =>
    status === 'executing' && startedAt !== undefined ? startedAt + pausedMs : [],
  );
  if (starts.length === 0) return undefined;
  const first = Math.min(...starts);
  return first - (workingTime(calls, first) ?? 0);
}
