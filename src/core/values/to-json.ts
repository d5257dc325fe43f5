import type { Json, JsonObject } from './json';
import { asBytes, classPrototype, errorKeys, getterNames, unreadable } from './read-object';
import { VALUES_IF_ENDLESS, WalkBudget } from './walk-budget';

/** The values that JSON has no form for. */
export type ExtraKind =
  | 'undefined'
  | 'number'
  | 'bigint'
  | 'Date'
  | 'Map'
  | 'Set'
  | 'Error'
  | 'bytes'
  | 'object';

/** Gives a value's final form from its kind and its content. */
export type Tagger = (kind: ExtraKind, content: Json) => Json;

// Far below what overflows the stack, here or in a later JSON.stringify.
export const MAX_DEPTH = 1000;

const contentOnly: Tagger = (_kind, content) => content;

/**
 * Any value as JSON that keeps its content, where `JSON.stringify` would throw or give `{}`. It never throws,
 * and its work is bounded: a note in square brackets stands for whatever it leaves out.
 */
export function toJson(root: unknown, tag: Tagger = contentOnly): Json {
  const ancestors = new Set<object>();
  const budget = new WalkBudget();

  function convert(holder: object, key: string | number): Json {
    try {
      const value = (holder as Record<string, unknown>)[key];
      budget.spend(key, value);
      return typeof value === 'object' && value !== null ? visit(value) : fromPrimitive(value, tag);
    } catch (thrown) {
      return unreadable(thrown);
    }
  }

  function visit(value: object): Json {
    if (ancestors.has(value)) {
      budget.noteCycle();
      return '[Circular]';
    }
    if (ancestors.size >= MAX_DEPTH) {
      budget.noteEndless();
      return `[Nested deeper than ${MAX_DEPTH} levels]`;
    }
    const leave = budget.enter(value);
    if (!leave) return repeatNote(value);
    ancestors.add(value);
    try {
      return fromObject(value);
    } finally {
      ancestors.delete(value);
      leave();
    }
  }

  function list(items: readonly unknown[]): Json[] {
    const json: Json[] = [];
    budget.noteLength(items.length);
    while (json.length < items.length && !budget.isSpent) json.push(convert(items, json.length));
    if (json.length < items.length) json.push(`[${items.length - json.length} more left out]`);
    return json;
  }

  function fields(value: object, keys: string[]): JsonObject {
    const entries: [string, Json][] = [];
    for (const key of keys) {
      if (budget.isSpent) break;
      entries.push([key, convert(value, key)]);
    }
    if (entries.length < keys.length) entries.push(['…', `[${keys.length - entries.length} more left out]`]);
    return Object.fromEntries(entries);
  }

  function fromObject(value: object): Json {
    if (Array.isArray(value)) return list(value);
    if (value instanceof Date) return tag('Date', value.toJSON() ?? 'Invalid Date');
    if (value instanceof Map) return tag('Map', mapEntries(list([...value])));
    if (value instanceof Set) return tag('Set', list([...value]));
    const bytes = asBytes(value);
    if (bytes) {
      return budget.takeBytes(bytes.length) ? tag('bytes', [...bytes]) : `[${bytes.length} bytes left out]`;
    }
    const pageObject = pageObjectName(value);
    if (pageObject) return `[${pageObject}]`;
    if (ArrayBuffer.isView(value)) return list(value as unknown as unknown[]);
    const keys = Object.keys(value);
    if (value instanceof Error) return tag('Error', fields(value, errorKeys(value)));
    if ('toJSON' in value && typeof value.toJSON === 'function') return convert([value.toJSON()], 0);
    if (keys.length > 0 || !classPrototype(value)) return tag('object', fields(value, keys));
    // An instance with no fields of its own, such as Headers, a RegExp or a File, would become `{}`.
    if (Symbol.iterator in value) return list(firstItems(value as Iterable<unknown>));
    if (value instanceof RegExp) return String(value);
    const getters = getterNames(value);
    return getters.length > 0 ? tag('object', fields(value, getters)) : `[${value.constructor.name}]`;
  }

  return convert([root], 0);
}

/** A note on what was left out of a Map becomes an entry too, so that the Map can be made again. */
function mapEntries(entries: Json[]): Json[] {
  return entries.map((entry) => (Array.isArray(entry) ? entry : ['…', entry]));
}

function firstItems(iterable: Iterable<unknown>): unknown[] {
  const items: unknown[] = [];
  for (const item of iterable) {
    if (items.length === VALUES_IF_ENDLESS) return [...items, '[The rest is left out]'];
    items.push(item);
  }
  return items;
}

/** Stands for an object that is written out elsewhere, and names it where it has a name. */
function repeatNote(value: object): string {
  for (const key of ['id', 'name', 'title']) {
    const name: unknown = Object.getOwnPropertyDescriptor(value, key)?.value;
    const isShort = typeof name === 'number' || (typeof name === 'string' && name.length <= 60);
    if (isShort) return `[Repeated: ${key} ${name}]`;
  }
  return '[Repeated]';
}

/** The name of a window or a DOM node. All of the page can be reached from one, so it is not read. */
function pageObjectName(value: object): string | undefined {
  if (!classPrototype(value)) return undefined;
  if (value === globalThis || (value as { window?: unknown }).window === value) return 'Window';
  return 'nodeType' in value && 'ownerDocument' in value ? value.constructor.name : undefined;
}

function fromPrimitive(value: unknown, tag: Tagger): Json {
  if (value === undefined) return tag('undefined', null);
  if (typeof value === 'bigint') return tag('bigint', String(value));
  if (typeof value === 'number' && !Number.isFinite(value)) return tag('number', String(value));
  if (typeof value === 'function') return `[Function ${value.name}]`;
  return typeof value === 'symbol' ? String(value) : (value as Json);
}
