import { RE2JS } from 're2js';
import { isStandardPattern } from '../keywords';

/** How many steps JavaScript's engine may need at worst, for one text and for each of its characters. */
const MAX_STEPS = 20_000_000;
const QUICK_STEPS = 1000;
/** RE2 takes linear time, but each character costs much more. */
export const MAX_RE2_LENGTH = 100_000;
/** JavaScript would read these parts of Python's and Go's patterns as plain letters. */
const FOREIGN = /\\[AZzQpPh]|\[:\w+:\]/;

/** Whether a text matches. It is `undefined` where that cannot be learnt without the risk of a freeze. */
export type PatternTest = (text: string) => boolean | undefined;

export function compilePattern(pattern: string): PatternTest {
  const native = isStandardPattern(pattern)
    ? new RegExp(pattern, 'u')
    : attempt(() => (FOREIGN.test(pattern) ? undefined : new RegExp(pattern)));
  const linear = attempt(() => RE2JS.compile(toRe2(pattern)));
  const stepsFor = worstCase(pattern);
  return (text) =>
    attempt(() => {
      const steps = native ? stepsFor(text.length) : Infinity;
      const isQuick = steps <= QUICK_STEPS * (text.length + 1);
      if (linear && !isQuick && text.length <= MAX_RE2_LENGTH) return linear.matcher(text).find();
      return isQuick || steps <= MAX_STEPS ? native?.test(text) : undefined;
    });
}

/** Whether JavaScript's engine is quick with this pattern on the name of a field. */
export function isSafeForNames(pattern: string): boolean {
  return isStandardPattern(pattern) && worstCase(pattern)(64) <= MAX_STEPS;
}

/** An upper bound for backtracking: each repeat may end anywhere, and each choice doubles the work. */
function worstCase(pattern: string): (length: number) => number {
  const outline = pattern.replace(/\\[pPu]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]/gs, 'x').replaceAll('(?', '(');
  if (/\)[*+{]/.test(outline)) return () => Infinity;
  const isAnchored = outline.startsWith('^') && !outline.includes('|');
  const repeats = (outline.match(/[*+]|\{\d*,/g)?.length ?? 0) + (isAnchored ? 0 : 1);
  const choices = outline.match(/[?|]/g)?.length ?? 0;
  return (length) => (length + 1) ** repeats * 2 ** choices;
}

/** RE2 has its own spelling of JavaScript's `\u0041` and of Python's `\Z`. */
function toRe2(pattern: string): string {
  return pattern.replace(/\\u([\da-fA-F]{4})|\\u\{(\w+)\}|\\./gs, (escape, short?: string, long?: string) => {
    const code = short ?? long;
    if (code) return `\\x{${code}}`;
    return escape === '\\Z' ? '\\z' : escape;
  });
}

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
