import { csvFormatRow, tsvFormatRow } from 'd3-dsv';
import type { Secrets } from '../../core/values/secrets';
import { cellText, columnsOf, fieldsOf, isNumeral, type TableColumn } from './cells';

export interface Table {
  rows: readonly unknown[];
  columns?: readonly TableColumn[];
  secrets: Secrets;
}

// Rows that each have keys of their own make a grid that grows with the square of their number.
export const MAX_CELLS = 5_000_000;

// Without this mark, Excel reads the file in a local encoding and garbles all that is not ASCII.
const BYTE_ORDER_MARK = '\ufeff';

// Spreadsheets also take the full-width signs, and some start a new cell at a semicolon or a tab.
const FORMULA_AT_START = /^[\s\p{Cc}\p{Cf}]*[-=+@－＝＋＠]/u;
const FORMULA_AFTER_SEPARATOR = /[;\t](?=[ "]*[-=+@－＝＋＠])/g;

/** An apostrophe makes a spreadsheet take what follows as text. A negative number needs none. */
function defuse(text: string): string {
  if (isNumeral(text)) return text;
  return (FORMULA_AT_START.test(text) ? "'" : '') + text.replace(FORMULA_AFTER_SEPARATOR, "$&'");
}

function write({ rows, columns, secrets }: Table, formatRow: (cells: string[]) => string): string {
  const records = Array.from(rows, (row) => fieldsOf(row, secrets));
  const all = columns ?? columnsOf(records);
  if (all.length * records.length > MAX_CELLS)
    throw new RangeError(`A table of more than ${MAX_CELLS} cells cannot be exported.`);
  const head = all.map(({ key, title }) => secrets.mask(title ?? key));
  const body = records.map((fields) => all.map(({ key }) => cellText(fields.get(key), secrets)));
  return [head, ...body].map((cells) => formatRow(cells.map(defuse))).join('\r\n');
}

export function toCsv(table: Table): string {
  return `${BYTE_ORDER_MARK}${write(table, csvFormatRow)}\r\n`;
}

/** A spreadsheet splits pasted text at tabs, and not at commas. */
export function toClipboardText(table: Table): string {
  return write(table, tsvFormatRow);
}
