import type { Secrets } from '../../core/values/secrets';
import { addMasks, hasMask, joinSpans, splitLines, type Line } from '../code-lines/lines';
import { matchLines } from './match-lines';
import { finishFile, type Diff, type FileRow, type LineRow, type Row } from './rows';

const CONTEXT = 3;

function fold(rows: LineRow[]): Row[] {
  const folded: Row[] = [];
  let done = 0;
  function keepUpTo(end: number): void {
    while (done < end) folded.push(rows[done++] as LineRow);
  }

  for (let start = 0, end = 0; start < rows.length; start = ++end) {
    while (end < rows.length && !rows[end]?.change) end++;
    const from = start === 0 ? 0 : start + CONTEXT;
    const to = end === rows.length ? end : end - CONTEXT;
    // A fold takes a row itself, so it would save nothing on one line.
    if (to - from < 2) continue;
    keepUpTo(from);
    folded.push({ type: 'fold', rows: rows.slice(from, to), leading: start === 0 && end < rows.length });
    done = to;
  }
  keepUpTo(rows.length);
  return folded;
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
  const { newIndexes, coarse } = matchLines(olds.map(key), news.map(key));

  const rows: LineRow[] = [];
  const changed = (line: Line, change: 'added' | 'removed'): LineRow => ({
    type: 'line',
    line,
    change,
    path,
    oldNumber: change === 'removed' ? startLine + line.index : undefined,
    newNumber: change === 'added' ? startLine + line.index : undefined,
    showEnd: !line.end && !bothOpen,
  });
  let next = 0;
  function addUpTo(end: number): void {
    while (next < end) rows.push(changed(news[next++] as Line, 'added'));
  }
  olds.forEach((old) => {
    const newIndex = newIndexes[old.index] as number;
    if (newIndex < 0) {
      rows.push(changed(old, 'removed'));
      return;
    }
    addUpTo(newIndex);
    const line = news[next++] as Line;
    // A line may be secret in only one of the texts, as when the key above it was removed.
    if (hasMask(old)) line.masks = joinSpans(line.masks.concat(old.masks));
    rows.push({
      type: 'line',
      line,
      path,
      oldNumber: startLine + old.index,
      newNumber: startLine + newIndex,
    });
  });
  addUpTo(news.length);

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
