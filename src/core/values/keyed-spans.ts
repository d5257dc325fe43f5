import type { Span } from './sensitive';

// A quote has backslashes before it where JSON stands inside a JSON string.
const QUOTE = String.raw`\\{0,15}["']`;
const OPENING_QUOTE = /* @__PURE__ */ new RegExp(QUOTE, 'y');
// These match what ends a value. A pattern for the value itself can overflow the stack on one of megabytes.
const BARE_END = /[\s"'&,;<>)\]}]|\\[\\"'nr]/g;
const ASSIGNED_END = /[\s"'&;]|\\[\\"'nr]/g;
const LINE_END = /[\r\n]/g;
const STRING_END = /[\r\n"'\\]/g;
const ELEMENT_END = /</g;
const SCHEME = /(?:Bearer|Basic) /iy;
const PLAIN_WORD = /^\p{L}{1,1000}[.:!?]?$/u;
// How much of the text before a key is read, to tell a header or a field from a sentence.
const LEAD = 40;

/** Matches a sensitive key and what joins it to its value. Make it once for many texts. */
export function keyPattern(keys: readonly string[]): RegExp | undefined {
  const names = keys.filter(Boolean).map((key) => key.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  if (names.length === 0) return undefined;
  const joint = String.raw`${QUOTE}\s{0,40}[:,]\s{0,200}|(?:${QUOTE})?[ \t]{0,40}(?:=>|=(?!=)|:(?!:))[ \t]{0,40}|>| `;
  return new RegExp(String.raw`(?:(?<!\w)|(?<=\\[nrt]))(?:${names.join('|')})(${joint})`, 'gi');
}

/**
 * Where a text gives a sensitive key its value: in JSON, also nested in a string or cut short, in
 * `key=value`, in a header or YAML line, after `--key`, and in `<key>`.
 */
export function keyedSpans(text: string, pattern: RegExp): Span[] {
  const spans: Span[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const lead = (match.index <= LEAD ? '\n' : '') + text.slice(Math.max(0, match.index - LEAD), match.index);
    const span = valueSpan(text, pattern.lastIndex, lead, match[1] as string);
    if (!span || span[0] >= span[1]) continue;
    spans.push(span);
    pattern.lastIndex = span[1];
  }
  return spans;
}

function valueSpan(text: string, start: number, lead: string, joint: string): Span | undefined {
  const upTo = (end: RegExp): Span => [start, nextIndex(text, end, start)];
  if (joint === '>') return lead.endsWith('<') ? upTo(ELEMENT_END) : undefined;
  if (joint === ' ' && (!lead.endsWith('--') || text[start] === '-')) return undefined;
  // A comma joins only the halves of a `["key", "value"]` item in a list.
  if (joint.includes(',') && !/(?:\[|[\])],)\s*[[(]\s*\\*["']$/.test(lead)) return undefined;

  OPENING_QUOTE.lastIndex = start;
  if (OPENING_QUOTE.test(text))
    return [OPENING_QUOTE.lastIndex, closingQuote(text, [start, OPENING_QUOTE.lastIndex])];
  if (text[start] === '{' || text[start] === '[') return [start, closingBracket(text, start)];
  if (joint === ' ' || joint.includes('=')) return wordSpan(text, start, ASSIGNED_END);
  if (/["']/.test(joint) || /[{,]\s*$/.test(lead)) return wordSpan(text, start, BARE_END);
  if (/\n[ \t<>*-]*$/.test(lead)) return [start, start + text.slice(...upTo(LINE_END)).trimEnd().length];
  if (/(?:["']|\\n)$/.test(lead)) return upTo(STRING_END);
  // In a sentence such as "Invalid token: expired", a plain word explains and is no value.
  const word = wordSpan(text, start, BARE_END);
  return PLAIN_WORD.test(text.slice(...word)) ? undefined : word;
}

function nextIndex(text: string, pattern: RegExp, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

/** One word, with the scheme that may stand before it. An escape ends a word, but may also be its start. */
function wordSpan(text: string, start: number, end: RegExp): Span {
  const endFrom = (from: number): number => nextIndex(text, end, text[from] === '\\' ? from + 1 : from);
  SCHEME.lastIndex = start;
  const hasScheme = SCHEME.test(text) && endFrom(SCHEME.lastIndex) > SCHEME.lastIndex;
  return [start, endFrom(hasScheme ? SCHEME.lastIndex : start)];
}

/** Where the string that opens with this quote ends. A string that never closes takes the rest of the text. */
function closingQuote(text: string, [from, to]: Span): number {
  const mark = text.charAt(to - 1);
  const escapes = to - from - 1;
  for (let at = text.indexOf(mark, to); at >= 0; at = text.indexOf(mark, at + 1)) {
    let slashes = 0;
    while (text[at - slashes - 1] === '\\') slashes++;
    // Each level of nesting doubles the backslashes of the string's own content.
    if (slashes % (2 * escapes + 2) === escapes) return at - escapes;
  }
  return text.length;
}

function closingBracket(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    OPENING_QUOTE.lastIndex = at;
    if (OPENING_QUOTE.test(text)) {
      const length = OPENING_QUOTE.lastIndex - at;
      at = closingQuote(text, [at, at + length]) + length - 1;
    } else if ('{['.includes(character)) depth++;
    else if ('}]'.includes(character) && --depth === 0) return at + 1;
  }
  return text.length;
}
