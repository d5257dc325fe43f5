import { asBytes, classPrototype, errorKeys, getterNames, unreadable } from './read-object';

/** A key, and a function that reads its value, so that a getter runs only when its value is needed. */
export type Entry = [key: unknown, read: () => unknown];

/** One level of a value, found without looking at what is inside it. */
export interface Inspected {
  /** A `literal` is a number, a keyword or the like; a `note` stands for what cannot be shown. */
  kind: 'string' | 'literal' | 'note' | 'bytes' | 'list' | 'record';
  /** The class, for anything but a plain object or array. */
  type?: string;
  text?: string;
  bytes?: Uint8Array;
  /** How many characters, bytes or entries it holds. */
  size: number;
  entries?: Iterator<Entry, void>;
  source?: object;
}

// An iterable does not tell its length, and may have no end.
const MAX_ITERATED = 10_000;

/** Never throws. `isAncestor` tells a cycle from an object that merely appears twice. */
export function inspect(read: () => unknown, isAncestor?: (value: object) => boolean): Inspected {
  try {
    const value = read();
    if (typeof value !== 'object' || !value) return inspectValue(value);
    return isAncestor?.(value) ? leaf('note', '[Circular]') : { ...inspectValue(value), source: value };
  } catch (thrown) {
    return leaf('note', unreadable(thrown));
  }
}

function leaf(kind: Inspected['kind'], text: string, type?: string): Inspected {
  return { kind, text, type, size: text.length };
}

function* entriesOf<Item>(
  items: Iterable<Item>,
  toEntry: (item: Item, index: number) => Entry,
): Generator<Entry, void> {
  let index = 0;
  try {
    for (const item of items) {
      yield toEntry(item, index);
      index++;
    }
  } catch (thrown) {
    // The error takes the place of the entry that could not be listed.
    yield [
      index,
      () => {
        throw thrown;
      },
    ];
  }
}

function inspectValue(value: unknown, converted?: boolean): Inspected {
  if (typeof value === 'string') return leaf('string', value);
  if (typeof value === 'function') return leaf('note', `[Function ${value.name}]`);
  if (typeof value === 'bigint') return leaf('literal', `${value}n`);
  if (typeof value !== 'object' || !value)
    return leaf('literal', Object.is(value, -0) ? '-0' : String(value));

  const fields = value as Record<string, unknown>;
  const prototype = classPrototype(value);
  const type = prototype && !Array.isArray(value) ? String(prototype.constructor.name) : undefined;
  const field = (key: string | number): Entry => [key, () => fields[key]];

  if (value instanceof Date) return leaf('literal', value.toJSON() ?? 'Invalid Date', type);
  const bytes = asBytes(value);
  if (bytes) return { kind: 'bytes', type, bytes, size: bytes.length };
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = value as unknown[];
    return { kind: 'list', type, size: list.length, entries: entriesOf([].keys.call(list), field) };
  }
  if (value instanceof Set) {
    const entries = entriesOf(value, (item, index) => [index, () => item]);
    return { kind: 'list', type, size: value.size, entries };
  }
  if (value instanceof Map) {
    // An object cannot be a label, so such an entry shows its key beside its value.
    const entries = entriesOf(value as Map<unknown, unknown>, ([key, item], index) =>
      Object(key) === key ? [Object(`#${index}`), () => [key, item]] : [key, () => item],
    );
    return { kind: 'record', type, size: value.size, entries };
  }
  // A window or a DOM node leads to the whole page, and to the state of the app that drew it.
  if (type !== undefined && (fields.window === value || typeof fields.cloneNode === 'function')) {
    return leaf('note', `[${type}]`);
  }

  let keys = Object.keys(value);
  if (value instanceof Error) {
    keys = errorKeys(value);
  } else if (type !== undefined && !converted) {
    const { toJSON, next } = fields;
    if (typeof toJSON === 'function') return { ...inspectValue(toJSON.call(value), true), type };
    // Headers, a RegExp or a File keep their content out of their own fields.
    if (keys.length === 0) {
      // Reading an iterator would use it up.
      if (typeof next === 'function') return leaf('note', '[Iterator]');
      if (Symbol.iterator in value) return { ...inspectValue(firstItems(value as Iterable<unknown>)), type };
      if (value instanceof RegExp) return leaf('string', String(value), type);
      keys = getterNames(value);
      if (keys.length === 0) return leaf('note', `[${type}]`);
    }
  }
  return { kind: 'record', type, size: keys.length, entries: entriesOf(keys, field) };
}

function firstItems(iterable: Iterable<unknown>): unknown[] {
  const items: unknown[] = [];
  for (const item of iterable) {
    if (items.length === MAX_ITERATED) return [...items, `[Items after the first ${MAX_ITERATED} left out]`];
    items.push(item);
  }
  return items;
}
