import { diffArrays } from 'diff';
import type { Secrets } from '../../core/values/secrets';
import { addMasks, hasMask, joinSpans, splitLines, type Line } from '../code-lines/lines';
import { finishFile, type Diff, type FileRow, type LineRow, type Row } from './rows';

const CONTEXT = 3;
// The work grows with the square of this. It is a count and not a time, so a server and a browser agree.
const MAX_EDITS = 1000;

type Match = [oldIndex: number, newIndex: number];

/** The lines that both texts share, in order. */
function matchLines(before: string[], after: string[]): { matches: Match[]; coarse: boolean } {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  // A line that only one text has cannot match. Leaving those out makes most large diffs small ones.
  const candidates = (own: string[], other: string[]): number[] => {
    const shared = new Set(other.slice(head, other.length - tail));
    return [...own.keys()].slice(head, own.length - tail).filter((at) => shared.has(own[at] as string));
  };
  const [olds, news] = [candidates(before, after), candidates(after, before)];
  const runs = diffArrays(olds, news, {
    comparator: (old, next) => before[old] === after[next],
    maxEditLength: MAX_EDITS,
  });

  const matches = Array.from({ length: head }, (_, at): Match => [at, at]);
  let [old, next] = [0, 0];
  for (const { added, removed, count } of runs ?? []) {
    for (let at = 0; !added && !removed && at < count; at++)
      matches.push([olds[old + at], news[next + at]] as Match);
    if (!added) old += count;
    if (!removed) next += count;
  }
  for (let left = tail; left > 0; left--) matches.push([before.length - left, after.length - left]);
  return { matches, coarse: !runs };
}

function fold(rows: LineRow[]): Row[] {
  const folded: Row[][] = [];
  let done = 0;
  for (let start = 0, end = 0; start < rows.length; start = ++end) {
    while (end < rows.length && !rows[end]?.change) end++;
    const from = start === 0 ? 0 : start + CONTEXT;
    const to = end === rows.length ? end : end - CONTEXT;
    // A fold takes a row itself, so it would save nothing on one line.
    if (to - from < 2) continue;
    folded.push(rows.slice(done, from), [
      { type: 'fold', rows: rows.slice(from, to), leading: start === 0 && end < rows.length },
    ]);
    done = to;
  }
  return [...folded, rows.slice(done)].flat();
}

interface Texts {
  before: string;
  after: string;
  path?: string;
  startLine: number;
}

/** Compares the real texts, so that a change inside a secret is still a change. */
export function compare({ before, after, path, startLine }: Texts, secrets: Secrets): Diff {
  const read = (text: string): Line[] => addMasks(splitLines(text), secrets.spansIn(text));
  const [olds, news] = [read(before), read(after)];
  // Two excerpts usually both stop short of a line end, and that is no change.
  const bothOpen = olds.at(-1)?.end === '' && news.at(-1)?.end === '';
  const usualEnd = before.includes('\r\n') || after.includes('\r\n') ? '\r\n' : '\n';
  const key = ({ text, end }: Line): string => {
    if (end === usualEnd || (bothOpen && !end)) return text;
    return `${text}\n${end}`;
  };
  const { matches, coarse } = matchLines(olds.map(key), news.map(key));

  const rows: LineRow[] = [];
  const changed = (line: Line, change: 'added' | 'removed'): LineRow => ({
    type: 'line',
    line,
    change,
    path,
    [change === 'added' ? 'newNumber' : 'oldNumber']: startLine + line.index,
    showEnd: !line.end && !bothOpen,
  });
  let [old, next] = [0, 0];
  for (const [oldIndex, newIndex] of [...matches, [olds.length, news.length] as Match]) {
    while (old < oldIndex) rows.push(changed(olds[old++] as Line, 'removed'));
    while (next < newIndex) rows.push(changed(news[next++] as Line, 'added'));
    const line = news[next];
    if (!line) break;
    // A line may be secret in only one of the texts, as when the key above it was removed.
    const oldMasks = olds[old]?.masks;
    if (oldMasks?.length) line.masks = joinSpans(line.masks.concat(oldMasks));
    rows.push({ type: 'line', line, path, oldNumber: startLine + old++, newNumber: startLine + next++ });
  }

  const file: FileRow = { type: 'file', newPath: path, added: 0, removed: 0 };
  finishFile(file, rows);
  return {
    files: [file],
    rows: fold(rows),
    copy: news,
    hasMask: rows.some((row) => hasMask(row.line)),
    coarse,
  };
}
