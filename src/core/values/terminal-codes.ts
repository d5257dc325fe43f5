import ansiRegex from 'ansi-regex';
import type { Span } from './sensitive';

// A piece of output may end in the middle of a code, whose rest comes with the next piece.
// eslint-disable-next-line no-control-regex -- a terminal code starts with the control character ESC
const UNFINISHED_CODE = /\u001b(?:\[[0-?]{0,64}[ -/]?|[ -/]|[\]P^_Xk][^\u0007\u001b\n]{0,4096}\u001b?)?$/;

export function withoutUnfinishedCode(text: string): string {
  return text.replace(UNFINISHED_CODE, '');
}

/** The spans that `find` gives for a text as it is written, and as it reads without its terminal codes. */
export function spansThroughCodes(text: string, find: (plain: string) => Span[]): Span[] {
  const whole = withoutUnfinishedCode(text);
  /** For each code, its place in the plain text, and the length of all codes up to and including it. */
  const codes: [at: number, removed: number][] = [];
  let removed = 0;
  const plain = whole.replace(ansiRegex(), (code: string, ...rest: unknown[]) => {
    const at = (rest.find((value) => typeof value === 'number') as number) - removed;
    codes.push([at, (removed += code.length)]);
    return '';
  });
  if (plain === text) return find(text);

  function inText(index: number): number {
    let [low, high] = [0, codes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((codes[middle]?.[0] ?? Infinity) <= index) low = middle + 1;
      else high = middle;
    }
    return index + (codes[low - 1]?.[1] ?? 0);
  }
  const shown = find(plain).map(([start, end]): Span => [inText(start), inText(end - 1) + 1]);
  // A code can hold a secret too, as a link's address does.
  const insideCodes = /\]\d*;/.test(text) ? find(text) : [];
  return shown.concat(insideCodes);
}
