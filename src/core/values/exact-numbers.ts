import type { InputError } from '../call/display';
import { ownMessage } from '../own-messages';
import type { Json } from './json';

const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
// A pattern for a whole string would overflow the stack on one with millions of escapes.
const ESCAPE_QUOTE_OR_NUMBER = /\\.|"|(-?\d[\d.e+-]*)/gi;
// A number can only be rounded if it has many digits or a large exponent.
const MAY_BE_ROUNDED = /[\d.]{16}|\de[-+]?\d{3}/i;

function significantDigits(number: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(number.replace(/e.*|\D/gi, ''))?.[0] ?? '';
}

/** Whether the text is a number that JavaScript holds without rounding it. */
export function isExactNumber(text: string): boolean {
  const digits = significantDigits(text);
  const number = Number(text);
  // Some languages write every fraction with 17 digits, so their 0.1 is 0.10000000000000001.
  const forms = Number.isInteger(number) ? [String(number)] : [String(number), number.toPrecision(17)];
  return NUMBER.test(text) && forms.some((form) => digits === significantDigits(form));
}

/** Whether a number that a server has already parsed is surely the one that the model wrote. */
export function isSurelyUnrounded(text: string): boolean {
  const isShortPower = text.includes('e') && significantDigits(text).length <= 15;
  return Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER || isShortPower;
}

/** Valid JSON with quotes around each number that fails `isExact`. It is the same text if none does. */
export function quoteInexactNumbers(
  json: string,
  isExact: (text: string) => boolean = isExactNumber,
): string {
  if (isExact === isExactNumber && !MAY_BE_ROUNDED.test(json)) return json;
  let isInString = false;
  return json.replace(ESCAPE_QUOTE_OR_NUMBER, (found, number?: string) => {
    if (found === '"') isInString = !isInString;
    return number && !isInString && !isExact(number) ? `"${number}"` : found;
  });
}

/** An error for each place where `parsed` has a number and `asWritten` has that number's text. */
export function inexactNumberErrors(parsed: unknown, asWritten: Json, path: string[] = []): InputError[] {
  if (typeof parsed === 'number' && typeof asWritten === 'string') {
    return [{ path: path.join('.'), ...ownMessage('inexactNumber') }];
  }
  if (typeof asWritten !== 'object' || asWritten === null) return [];
  return Object.entries(asWritten).flatMap(([key, item]) =>
    inexactNumberErrors((parsed as Record<string, unknown> | undefined)?.[key], item, [...path, key]),
  );
}
