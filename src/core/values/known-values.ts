import type { Span } from './sensitive';

// A shorter value is masked only where it stands alone, or a PIN of 5 would garble "503".
const HEAD = 4;
const JOINS_A_WORD = /[\w•\p{Script=Latin}]/u;
// After a match, the search goes on this far before its end, to find a secret that overlaps it.
const OVERLAP = 64;
// How many characters may be compared for each character of a text.
const EFFORT = 2000;
// The longest part of a secret that is looked for at a cut. A private key is shorter than this.
const MAX_CUT_PART = 10_000;

/** The edges at which a text is not whole: its oldest lines were dropped, or more may follow. */
export interface Cuts {
  start?: boolean;
  end?: boolean;
}

function headOf(text: string, at: number): number {
  let hash = 0;
  for (let offset = 0; offset < HEAD; offset++)
    hash = (hash * 131 + text.charCodeAt(at + offset)) & 0xfffffff;
  return hash;
}

/** A value as it is, and as JSON, nested JSON, a URL and a form write it. */
function spellings(value: string): string[] {
  if (!/[^\w.-]/.test(value)) return [value];
  const escape = (text: string): string => JSON.stringify(text).slice(1, -1);
  // Half of a surrogate pair makes `encodeURIComponent` throw.
  const whole = value.replace(/\p{Cs}/gu, '\ufffd');
  const inForm = new URLSearchParams({ v: whole }).toString().slice(2);
  return [value, escape(value), escape(escape(value)), encodeURIComponent(whole), encodeURI(whole), inForm];
}

/** Secret values, indexed so that one pass over a text finds any of thousands. */
export class KnownValues {
  readonly #values = new Set<string>();
  readonly #short = new Set<string>();
  readonly #lengthsByHead = new Map<number, Set<number>>();

  constructor(values: Iterable<string>) {
    for (const value of values) {
      const text = value.trim();
      if (/^•*$/.test(text)) continue;
      // A server quotes a credential without the scheme that the header put before it.
      for (const form of new Set([text, text.replace(/^(?:Bearer|Basic) +/i, '')])) {
        for (const spelling of spellings(form)) this.#add(spelling);
      }
    }
  }

  #add(value: string): void {
    if (value.length < HEAD) {
      this.#short.add(value);
      return;
    }
    const head = headOf(value, 0);
    this.#values.add(value);
    this.#lengthsByHead.set(head, (this.#lengthsByHead.get(head) ?? new Set<number>()).add(value.length));
  }

  /** Where the text holds a value. With `growing`, that includes an end that may turn out to be one. */
  spansIn(text: string, growing?: boolean): Span[] {
    const spans = this.#shortSpans(text);
    let effort = EFFORT * text.length;
    for (let at = 0; this.#values.size > 0 && at + HEAD <= text.length; at++) {
      const lengths = this.#lengthsByHead.get(headOf(text, at));
      if (!lengths) continue;
      let end = at;
      for (const length of lengths) {
        effort -= length;
        if (at + length > text.length) {
          if (growing && this.#startsAValue(text.slice(at))) end = text.length;
        } else if (this.#values.has(text.slice(at, at + length))) end = Math.max(end, at + length);
      }
      // A text that is too costly to search is masked from here on, since it may hold any secret.
      if (effort < -1e7) end = text.length;
      if (end === at) continue;
      spans.push([at, end]);
      if (end === text.length) break;
      at = Math.max(at, end - OVERLAP);
    }
    return spans;
  }

  /** Where a text that was cut has a part of a value at that edge, however short the part is. */
  spansAtCuts(text: string, cuts: Cuts): Span[] {
    const spans: Span[] = [];
    for (const value of [...this.#values, ...this.#short]) {
      for (let length = Math.min(value.length - 1, text.length, MAX_CUT_PART); length > 0; length--) {
        const at = text.length - length;
        const standsAlone = (neighbour: string): boolean => length >= HEAD || !JOINS_A_WORD.test(neighbour);
        if (cuts.end && text[at] === value[0] && standsAlone(text.charAt(at - 1))) {
          if (value.startsWith(text.slice(at))) spans.push([at, text.length]);
        }
        if (cuts.start && text[length - 1] === value.at(-1) && standsAlone(text.charAt(length))) {
          if (value.endsWith(text.slice(0, length))) spans.push([0, length]);
        }
      }
    }
    return spans;
  }

  #startsAValue(start: string): boolean {
    for (const value of this.#values) if (value.startsWith(start)) return true;
    return false;
  }

  #shortSpans(text: string): Span[] {
    const spans: Span[] = [];
    for (let at = 0; this.#short.size > 0 && at < text.length; at++) {
      if (JOINS_A_WORD.test(text.charAt(at - 1))) continue;
      for (let end = at + 1; end < at + HEAD && end <= text.length; end++) {
        if (this.#short.has(text.slice(at, end)) && !JOINS_A_WORD.test(text.charAt(end)))
          spans.push([at, end]);
      }
    }
    return spans;
  }
}
