import type { Cuts } from './known-values';
import { droppedSince, type LogState } from './log-state';
import type { Secrets } from './secrets';
import type { Span } from './sensitive';
import { shift } from './spans';
import { withoutCodes } from './terminal-codes';

/** Where a log's secrets are, and which keys and values it was searched for. */
export interface SearchedLog extends LogState {
  sought: string;
  spans: Span[];
}

// New text can change how this much of the text before it reads. It can also extend any span that ends there.
const REACH = 2000;

/** A place that is `REACH` or more before `at`. Terminal codes do not count, since a search reads through them. */
function reachBack(text: string, at: number): number {
  for (let length = 2 * REACH; length < at; length *= 2) {
    if (withoutCodes(text.slice(at - length, at)).length >= REACH) return at - length;
  }
  return 0;
}

function startOfLine(text: string, at: number): number {
  return at <= 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
}

/** Where a search must start to find every span that ends after `settled`. It never parts a value from its key. */
function startOfSearch(text: string, spans: Span[], settled: number): number {
  const earliest = spans.reduce((at, [start, end]) => (end > settled ? Math.min(at, start) : at), settled);
  let from = startOfLine(text, reachBack(text, earliest));
  for (const [start, end] of spans.toSorted((a, b) => b[0] - a[0])) {
    // A value that starts its line may have its key on the line before.
    if (end > from && start < from + REACH && withoutCodes(text.slice(from, start)).trim() === '')
      from = startOfLine(text, reachBack(text, start));
  }
  return from;
}

/**
 * Finds the secrets in a log that may still grow. If it continues `before`, and the same secrets are sought, only its end is
 * searched again.
 */
export function searchGrowingLog(log: LogState, secrets: Secrets, before?: SearchedLog): SearchedLog {
  const { text, droppedLines } = log;
  const sought = JSON.stringify(secrets.facts);
  const dropped = before?.sought === sought ? droppedSince(before, log) : undefined;
  const continues = before !== undefined && dropped !== undefined;
  const known = continues ? shift(before.spans, -dropped) : [];
  const settled = continues ? reachBack(text, before.text.length - dropped) : 0;

  const from = startOfSearch(text, known, settled);
  const cuts: Cuts = { start: from === 0 && droppedLines > 0, end: true };
  const found = shift(secrets.spansIn(text.slice(from), cuts), from);
  const spans = [...known.filter(([, end]) => end <= settled), ...found.filter(([, end]) => end > settled)];
  return { text, droppedLines, sought, spans };
}
