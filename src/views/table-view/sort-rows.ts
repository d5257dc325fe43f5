import type { Secrets } from '../../core/values/secrets';
import { cellText, fieldsOf, isNumeral } from './cells';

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
 * The rows' positions in sorted order: numbers before texts, and empty cells last in both directions.
 * It compares masked text, so the order tells nothing about a secret.
 */
export function sortRows(rows: readonly unknown[], sort: Sort, secrets: Secrets, locale: string): number[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  const sign = sort.direction === 'ascending' ? 1 : -1;
  const cells = Array.from(rows, (row, position) => {
    const text = cellText(fieldsOf(row, secrets).get(sort.key), secrets);
    return {
      position,
      text,
      number: isNumeral(text) || /^-?Infinity$/.test(text) ? Number(text) : undefined,
    };
  });
  cells.sort((a, b) => {
    if (!a.text || !b.text) return Number(!a.text) - Number(!b.text);
    if (a.number === undefined) return sign * (b.number === undefined ? compare(a.text, b.text) : 1);
    if (b.number === undefined) return -sign;
    if (a.number !== b.number) return sign * (a.number - b.number);
    // Whole numbers of more than 15 digits can round to the same number, so their digits decide.
    return Math.abs(a.number) > Number.MAX_SAFE_INTEGER
      ? sign * Math.sign(a.number) * compare(a.text, b.text)
      : 0;
  });
  return cells.map(({ position }) => position);
}
