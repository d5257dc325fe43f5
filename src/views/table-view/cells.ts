import { copyText } from '../../core/values/copy-text';
import { inspect, type Inspected } from '../../core/values/inspect';
import type { Secrets } from '../../core/values/secrets';
import { childrenOf, MASK, type Child } from '../../core/values/sensitive';

export interface TableColumn {
  /** The field of each row that the column shows. */
  key: string;
  /** The column's head. Without it, the key is written as words. */
  title?: string;
}

/** A row's fields by key. A row that is a single value has one field, `value`. */
export function fieldsOf(row: unknown, { isSensitive }: Secrets): Map<string, Child> {
  const found = inspect(() => row);
  const fields = new Map<string, Child>();
  if (!found.entries)
    return fields.set('value', { key: 'value', read: () => row, secret: false, listed: false });
  for (const field of childrenOf(found, true, isSensitive)) {
    const name = String(field.key);
    const twin = fields.get(name);
    // Only a Map can hold both `1` and `"1"`. The text then gets quotes, whichever came first.
    const [plain, quoted] = twin && typeof field.key === 'string' ? [twin, field] : [field, twin];
    fields.set(name, plain);
    if (quoted) fields.set(JSON.stringify(name), quoted);
  }
  return fields;
}

/** A column for every key of these rows, in the order in which the keys first appear. */
export function columnsOf(rows: readonly Map<string, Child>[]): TableColumn[] {
  const keys = new Set<string>();
  for (const fields of rows) for (const key of fields.keys()) keys.add(key);
  return Array.from(keys, (key) => ({ key }));
}

export function isAbsent({ kind, text }: Inspected): boolean {
  return kind === 'literal' && (text === 'null' || text === 'undefined');
}

/** A list, an object or binary data as JSON on one line. */
export function oneLine(value: unknown, secrets: Secrets): string {
  return copyText(value, secrets).replace(/(,?)\n */g, (_break, comma: string) => comma && ', ');
}

/** All of a cell as masked text, for sorting and exporting. A missing value is empty. */
export function cellText(field: Child | undefined, secrets: Secrets): string {
  if (!field) return '';
  if (field.secret) return MASK;
  const found = inspect(field.read);
  if (isAbsent(found)) return '';
  if (found.text === undefined) return oneLine(found.source, secrets);
  const isBigInt = found.kind === 'literal' && /^-?\d+n$/.test(found.text);
  return secrets.mask(isBigInt ? found.text.slice(0, -1) : found.text);
}
