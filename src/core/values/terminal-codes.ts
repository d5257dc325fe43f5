import ansiRegex from 'ansi-regex';
import type { Span } from './sensitive';
import { spansThrough } from './spans';

// A piece of output may end in the middle of a code, whose rest comes with the next piece.
// eslint-disable-next-line no-control-regex -- a terminal code starts with the control character ESC
const UNFINISHED_CODE = /\u001b(?:\[[0-?]{0,64}[ -/]?|[ -/]|[\]P^_Xk][^\u0007\u001b\n]{0,4096}\u001b?)?$/;
const CODE = /* @__PURE__ */ ansiRegex();

export function withoutUnfinishedCode(text: string): string {
  return text.replace(UNFINISHED_CODE, '');
}

export function withoutCodes(text: string): string {
  return text.replace(CODE, '');
}

/** The spans that `find` gives for a text as it reads without its terminal codes, and inside those codes. */
export function spansThroughCodes(text: string, find: (plain: string) => Span[]): Span[] {
  const spans = spansThrough({ pattern: CODE }, withoutUnfinishedCode(text), find);
  // A link's address is part of its code.
  return /\]\d*;/.test(text) ? spans.concat(find(text)) : spans;
}
