/** How a locale writes a number. */
function marksOf(locale: string): { decimal?: string; group?: string } {
  const parts = new Intl.NumberFormat(locale, { numberingSystem: 'latn' }).formatToParts(1_000_000.5);
  return Object.fromEntries(parts.map(({ type, value }) => [type, value]));
}

/** Unicode keeps the digits of each script in a run from 0 to 9. */
function toAsciiDigit(digit: string): string {
  const point = digit.codePointAt(0) as number;
  let place = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - place - 1))) place++;
  return String(place % 10);
}

/** A number in JSON's form, as a person of this locale would type it. */
export function localNumber(json: string, locale: string): string {
  return json.replace('.', marksOf(locale).decimal ?? '.');
}

/**
 * What a person typed, in JSON's form. A mark counts as a separator of thousands only where it stands between
 * whole groups, so `1.5` is never 15. What cannot be read comes back as something that is no number.
 */
export function jsonNumber(typed: string, locale: string): string {
  const { decimal = '.', group } = marksOf(locale);
  const text = typed
    .replace(/\p{Nd}/gu, toAsciiDigit)
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^[+＋]/, '')
    .replace(/^[−－]/, '-')
    .replaceAll('．', '.')
    .replaceAll('，', ',')
    .replaceAll('٫', decimal);
  const separator = `[\\s'’٬${group === '.' || group === ',' ? group : ''}]`;
  // India writes all groups but the last with two digits.
  const grouped = new RegExp(`^-?[1-9]\\d{0,2}(?:${separator}\\d{2,3})*${separator}\\d{3}(?=$|[${decimal}])`);
  // Where neither mark is a point, as in France, `1.500` is 1500 to some people and 1.5 to others.
  if (decimal !== '.' && group !== '.' && /^-?[1-9]\d{0,2}\.\d{3}$/.test(text)) return '';
  return text.replace(grouped, (whole) => whole.replace(/[^-\d]/g, '')).replace(decimal, '.');
}

/** Whether a mark in the text could be meant as a decimal point or as a separator of thousands. */
export function hasTwoReadings(typed: string): boolean {
  return /\p{Nd}\P{Nd}\p{Nd}{3}(?!\p{Nd})/u.test(typed);
}
