import { inspect } from '../../core/values/inspect';
import type { Secrets } from '../../core/values/secrets';
import { sizesOf } from './amounts';
import { cellText, fieldsOf } from './cells';

export interface Sort {
  key: string;
  direction: 'ascending' | 'descending';
}

/** A press on a head sorts upwards, then downwards, and then brings back the rows' own order. */
export function nextSort(sort: Sort | undefined, key: string): Sort | undefined {
  if (sort?.key !== key) return { key, direction: 'ascending' };
  return sort.direction === 'ascending' ? { key, direction: 'descending' } : undefined;
}

/**
 * The rows' positions in sorted order: amounts by size, then texts, and empty cells last in both directions.
 * It compares masked text, so the order tells nothing about a secret.
 */
export function sortRows(rows: readonly unknown[], sort: Sort, secrets: Secrets, locale: string): number[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  const sign = sort.direction === 'ascending' ? 1 : -1;
  const cells = Array.from(rows, (row, position) => {
    const field = fieldsOf(row, secrets).get(sort.key);
    const text = cellText(field, secrets);
    // A real number has a decimal point in every locale.
    const isNumber = field && inspect(field.read).kind === 'literal' && !Number.isNaN(Number(text));
    return { position, text, size: isNumber || /^-?Infinity$/.test(text) ? Number(text) : undefined };
  });
  const written = cells.filter(({ size }) => size === undefined);
  const sizes = sizesOf(
    written.map(({ text }) => text),
    locale,
  );
  written.forEach((cell, index) => (cell.size = sizes[index]));

  cells.sort((a, b) => {
    if (!a.text || !b.text) return Number(!a.text) - Number(!b.text);
    if (a.size === undefined) return sign * (b.size === undefined ? compare(a.text, b.text) : 1);
    if (b.size === undefined) return -sign;
    if (a.size !== b.size) return sign * (a.size - b.size);
    // Whole numbers of more than 15 digits can round to the same number, and `2a` has the size of `2b`.
    return a.text === b.text ? 0 : sign * (a.size < 0 ? -1 : 1) * compare(a.text, b.text);
  });
  return cells.map(({ position }) => position);
}
