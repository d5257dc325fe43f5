import type { Cuts } from '../../core/values/known-values';
import { NO_SECRETS, type Secrets } from '../../core/values/secrets';
import { layOut, textOf, type Line, type Pen } from './lay-out';
import { findPlace, startOfTail, type Bookmark } from './tail';

export interface Log {
  text: string;
  droppedLines: number;
  /** The text may end in the middle of a secret. */
  unfinished: boolean;
}

export interface Tail {
  lines: Line[];
  /** How many lines come before these. One that is cut counts too. */
  earlier: number;
  hasMask: boolean;
  bookmark: Bookmark;
}

interface TailOptions {
  count: number;
  secrets: Secrets;
  revealed?: boolean;
  createPen?: () => Pen;
  bookmark?: Bookmark;
}

/** The lines of a default log that are in view, which `log-view.css` has too. */
export const LINES_IN_VIEW = 10;
/** A secret of many lines may begin above the tail, so this many characters before it are searched too. */
const LOOK_BACK = 10_000;

/** The last lines of a log, masked. The work depends on `count`, and not on how long the log is. */
export function readTail(log: Log, { count, secrets, revealed, createPen, bookmark }: TailOptions): Tail {
  const { text, droppedLines } = log;
  const start = Math.max(0, startOfTail(text, count) - (secrets === NO_SECRETS ? 0 : LOOK_BACK));
  const place = findPlace(text, droppedLines, start, bookmark);
  const cuts = { start: start > 0 || droppedLines > 0, end: log.unfinished };
  const draw = (source: string): Line[] => layOut(place.codes.join('') + source, createPen?.());

  const real = text.slice(start);
  const masked = secrets.maskLog(real, cuts);
  const drawn = draw(masked);
  const safe = secrets === NO_SECRETS ? drawn : maskAsDrawn(drawn, secrets, cuts);
  const hasMask = masked !== real || safe !== drawn;
  const all = revealed && hasMask ? draw(real) : safe;
  const lines = all.slice(-count);
  const earlier = Math.max(place.lines + all.length - lines.length, start > 0 ? 1 : 0);
  return { lines, earlier, hasMask, bookmark: place };
}

/** The whole log as it reads, for the clipboard. */
export function readAll(log: Log, secrets: Secrets): string {
  return readTail(log, { count: Infinity, secrets }).lines.map(textOf).join('\n');
}

/** A rewrite can put together a secret that the raw text never held. A line that held one loses its colours. */
function maskAsDrawn(lines: Line[], secrets: Secrets, cuts: Cuts): Line[] {
  const texts = lines.map(textOf);
  const plain = texts.join('\n');
  const masked = secrets.maskLog(plain, cuts);
  if (masked === plain) return lines;
  const byText = new Map(texts.map((text, index) => [text, lines[index]]));
  return masked
    .split('\n')
    .map((text, index) => (text === texts[index] ? lines[index] : byText.get(text)) ?? [{ text }]);
}
