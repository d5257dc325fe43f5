import { MASK, type Span } from '../../core/values/sensitive';
import type { Mark } from '../../primitives/exact-text/marked-text';
import type { Colored } from './highlight';

/** A stretch of a line that is drawn in one way. */
export interface Piece {
  text: string;
  color?: Colored['color'];
  changed?: boolean;
  mark?: 'codePoint' | 'space' | 'tab';
}

interface Range {
  start: number;
  end: number;
}

interface Layers {
  masks: Span[];
  marks: Mark[];
  changes: Span[];
  colors: Colored[];
}

const toRange = ([start, end]: Span): Range => ({ start, end });

/** Walks sorted ranges from left to right, giving the first one that has not ended at a place. */
function cursor<Each extends Range>(ranges: Each[]): (at: number) => Each | undefined {
  let index = 0;
  return (at) => {
    while ((ranges[index]?.end ?? Infinity) <= at) index++;
    return ranges[index];
  };
}

/** Cuts a line wherever one of its layers starts or ends. A mask wins over all else, and is never cut. */
export function toPieces(text: string, layers: Layers): Piece[] {
  const nextMask = cursor(layers.masks.map(toRange));
  const nextChange = cursor(layers.changes.map(toRange));
  const nextMark = cursor(layers.marks);
  const nextColor = cursor(layers.colors);
  const pieces: Piece[] = [];

  for (let at = 0; at < text.length;) {
    const ahead = [nextMask(at), nextChange(at), nextMark(at), nextColor(at)] as const;
    const here = <Each extends Range>(range?: Each): Each | undefined =>
      range && range.start <= at ? range : undefined;
    const changedBefore = (end: number): boolean => (ahead[1]?.start ?? Infinity) < end;
    const [mask, mark] = [here(ahead[0]), here(ahead[2])];
    let end = Math.min(
      text.length,
      ...ahead.map((range) => here<Range>(range)?.end ?? range?.start ?? Infinity),
    );

    if (mask) {
      end = mask.end;
      pieces.push({ text: MASK, changed: changedBefore(end) });
    } else if (mark?.codePoint) {
      end = mark.end;
      pieces.push({ text: mark.codePoint, mark: 'codePoint', changed: changedBefore(end) });
    } else {
      const stretch = text.slice(at, end);
      const changed = changedBefore(end);
      const isBlankChange = changed && /^[ \t]+$/.test(text.slice(ahead[1]?.start, ahead[1]?.end));
      if (mark || isBlankChange) {
        for (const run of stretch.match(/ +|\t/g) ?? [])
          pieces.push({ text: run, mark: run === '\t' ? 'tab' : 'space', changed });
      } else pieces.push({ text: stretch, color: here(ahead[3])?.color, changed });
    }
    at = end;
  }
  return pieces;
}
