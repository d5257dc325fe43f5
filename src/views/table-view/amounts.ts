/** A number as people write it, with its sign, currency, percent sign or short unit. */
export interface Amount {
  /** Its digits and separators. The rest of its column tells which separator is the decimal mark. */
  digits: string;
  /** The sign and the unit's multiple together, such as -1000 for `-$5K`. */
  factor: number;
}

type DecimalMark = '.' | ',';

const LONGEST = 400;
const CURRENCY = String.raw`\p{L}{0,3}\p{Sc}|[A-Z]{3}|kr\.?|%`;
const DIGITS = String.raw`(?:\d|[.,]\d)(?:[\d.,]|[ '’]\d{3})*`;
const UNIT = String.raw`(?:\p{L}[\p{L}.]{0,3})?`;
const SYMBOL = String.raw`\p{Sc}[A-Z]{0,2}|[%‰]|°[CF]?`;
const AMOUNT = /* @__PURE__ */ new RegExp(
  String.raw`^(\(?[-+−]?)(${CURRENCY})? ?([-+−]?)(${DIGITS})(?:[eE]([-+]?\d+))? ?(${UNIT}) ?(?:${SYMBOL})?(\)?)$`,
  'u',
);
const FORMS = {
  '.': /^(?:\d*|[1-9]\d{0,2}(?:[, '’]\d{2,3})*[, '’]\d{3})(?:\.\d*)?$/,
  ',': /^(?:\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,\d*)?$/,
};
const SECONDS: Record<string, number> = { ns: 1e-9, µs: 1e-6, ms: 1e-3, min: 60, h: 3600 };

let currencies: Set<string> | undefined;

/** Evens out what `Intl.NumberFormat` writes: its spaces, its direction marks and Arabic digits. */
function normalise(text: string): string {
  return text
    .replace(/[\u061c\u200e\u200f]/g, '')
    .replace(/[\u00a0\u2009\u202f]/g, ' ')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[٫٬٪]/g, (mark) => '.,%'.charAt('٫٬٪'.indexOf(mark)))
    .trim();
}

/** What `K`, `GiB` or `ms` multiplies by. A lone `B` is a billion after a currency, and a byte elsewhere. */
function multipleOf(unit: string, isMoney: boolean): number {
  if (unit === 'bn' || (unit === 'B' && isMoney)) return 1e9;
  const [, prefix, binary] = /^([kKMGT])(i?)B?$/.exec(unit) ?? [];
  if (!prefix) return SECONDS[unit] ?? 1;
  return (binary ? 1024 : 1000) ** ('KMGT'.indexOf(prefix.toUpperCase()) + 1);
}

export function readAmount(text: string): Amount | undefined {
  const found = text.length <= LONGEST && AMOUNT.exec(normalise(text));
  if (!found) return undefined;
  const [, lead = '', currency = '', sign = '', digits = '', exponent = 0, unit = '', closing] = found;
  if (lead.startsWith('(') !== Boolean(closing)) return undefined;
  // Three capitals may as well start a name, such as `INV-7`.
  if (
    /^[A-Z]{3}$/.test(currency) &&
    !(currencies ??= new Set(Intl.supportedValuesOf('currency'))).has(currency)
  )
    return undefined;
  // Accounts write a negative amount in brackets.
  const direction = /[-−(]/.test(lead + sign) ? -1 : 1;
  return { digits, factor: direction * 10 ** Number(exponent) * multipleOf(unit, currency !== '') };
}

function sizeOf({ digits, factor }: Amount, mark: DecimalMark): number | undefined {
  if (!FORMS[mark].test(digits)) return undefined;
  const [whole = '', fraction = ''] = digits.split(mark);
  return factor * Number(`${whole.replace(/\D/g, '')}.${fraction}`);
}

/**
 * The size of each text of a column that is an amount. `1.200` can be read in two ways, so the decimal mark is
 * the one that fits more of the column, or else the locale's.
 */
export function sizesOf(texts: string[], locale: string): (number | undefined)[] {
  const amounts = texts.map(readAmount);
  const marks: DecimalMark[] = (0.5).toLocaleString(locale).includes(',') ? [',', '.'] : ['.', ','];
  const [own = [], other = []] = marks.map((mark) => amounts.map((amount) => amount && sizeOf(amount, mark)));
  const count = (sizes: (number | undefined)[]): number => sizes.filter((size) => size !== undefined).length;
  const [best, second] = count(other) > count(own) ? [other, own] : [own, other];
  const sizes = best.map((size, index) => size ?? second[index]);
  // Beside `1.2.3` or `10.0.0.1`, the other cells are versions or addresses too.
  const hasVersions = texts.some((text, index) => sizes[index] === undefined && /^\d+\.\d+\.\d/.test(text));
  return hasVersions ? [] : sizes;
}
