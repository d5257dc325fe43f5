/** A label for each plural form that the language has. `{count}` stands for the number. */
export type PluralLabel = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

// Making a formatter costs far more than using one, and every card in a list needs the same few.
const numberFormats = /* @__PURE__ */ new Map<string, Intl.NumberFormat>();
const pluralRules = /* @__PURE__ */ new Map<string, Intl.PluralRules>();

function cached<Value>(cache: Map<string, Value>, key: string, create: () => Value): Value {
  const value = cache.get(key) ?? create();
  cache.set(key, value);
  return value;
}

/** Formats a count or another number of ours. A tool's data is shown as it is, and never goes through this. */
export function formatNumber(value: number, locale: string): string {
  return cached(
    numberFormats,
    locale,
    () => new Intl.NumberFormat(locale, { maximumFractionDigits: 2 }),
  ).format(value);
}

function formatUnit(value: number, locale: string, unit: string, digits = 0): string {
  const create = (): Intl.NumberFormat =>
    new Intl.NumberFormat(locale, {
      style: 'unit',
      unit,
      // The narrow symbol for minutes is "m", which reads as metres.
      unitDisplay: unit === 'minute' ? 'short' : 'narrow',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  // The narrow form leaves no space between a number and a Latin unit, so one is added.
  return cached(numberFormats, `${locale} ${unit} ${digits}`, create)
    .format(value)
    .replace(/\d(?=[a-z])/i, '$& ');
}

/** Fills each `{name}` in a label. */
export function formatLabel(label: string, values: Record<string, string | number>, locale: string): string {
  return label.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === 'number' ? formatNumber(value, locale) : value;
  });
}

export function formatPlural(label: PluralLabel, count: number, locale: string): string {
  const form = cached(pluralRules, locale, () => new Intl.PluralRules(locale)).select(count);
  return formatLabel(label[form] ?? label.other, { count }, locale);
}

/** Formats a duration. `digits` is the number of decimals for a time under ten seconds. */
export function formatDuration(ms: number, locale: string, digits = 1): string {
  if (Math.round(ms) < 1000) return formatUnit(ms, locale, 'millisecond');
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return formatUnit(ms / 1000, locale, 'second', seconds < 10 ? digits : 0);
  const pair = (count: number, large: string, small: string): string =>
    `${formatUnit(Math.floor(count / 60), locale, large)} ${formatUnit(count % 60, locale, small)}`;
  return seconds < 3600
    ? pair(seconds, 'minute', 'second')
    : pair(Math.round(seconds / 60), 'hour', 'minute');
}

/** Formats the size of a file. */
export function formatBytes(bytes: number, locale: string): string {
  if (bytes < 1000) return formatUnit(bytes, locale, 'byte');
  return bytes < 999_500
    ? formatUnit(bytes / 1000, locale, 'kilobyte')
    : formatUnit(bytes / 1_000_000, locale, 'megabyte', 1);
}
