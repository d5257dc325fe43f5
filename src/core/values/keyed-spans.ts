import type { Span } from './sensitive';

// A quote has backslashes before it where JSON stands inside a JSON string.
const QUOTE = String.raw`\\{0,15}["']`;
const OPENING_QUOTE = /* @__PURE__ */ new RegExp(QUOTE, 'y');
// These two repeat lazily, since a greedy group overflows the stack on a value of megabytes.
const BARE_VALUE = /(?:(?:Bearer|Basic) )?[^\s"'&,;<>)\]}]+?(?=[\s"'&,;<>)\]}]|\\[\\"'nr]|$)/iy;
const ASSIGNED_VALUE = /(?:(?:Bearer|Basic) )?[^\s"'&;]+?(?=[\s"'&;]|\\[\\"'nr]|$)/iy;
const REST_OF_LINE = /[^\r\n]*\S/y;
const REST_OF_STRING = /[^\r\n"'\\]+/y;
const ELEMENT_TEXT = /[^<]+/y;
const PLAIN_WORD = /^\p{L}+[.:!?]?$/u;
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
  const take = (pattern: RegExp): Span | undefined => {
    pattern.lastIndex = start;
    return pattern.test(text) ? [start, pattern.lastIndex] : undefined;
  };
  if (joint === '>') return lead.endsWith('<') ? take(ELEMENT_TEXT) : undefined;
  if (joint === ' ' && (!lead.endsWith('--') || text[start] === '-')) return undefined;
  // A comma joins only the halves of a `["key", "value"]` item in a list.
  if (joint.includes(',') && !/(?:\[|[\])],)\s*[[(]\s*\\*["']$/.test(lead)) return undefined;

  const quote = take(OPENING_QUOTE);
  if (quote) return [quote[1], closingQuote(text, quote)];
  if (text[start] === '{' || text[start] === '[') return [start, closingBracket(text, start)];
  if (joint === ' ' || joint.includes('=')) return take(ASSIGNED_VALUE);
  if (/["']/.test(joint) || /[{,]\s*$/.test(lead)) return take(BARE_VALUE);
  if (/\n[ \t<>*-]*$/.test(lead)) return take(REST_OF_LINE);
  if (/(?:["']|\\n)$/.test(lead)) return take(REST_OF_STRING);
  // In a sentence such as "Invalid token: expired", a plain word explains and is no value.
  const word = take(BARE_VALUE);
  return word && !PLAIN_WORD.test(text.slice(...word)) ? word : undefined;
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
