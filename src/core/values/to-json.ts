import type { Json, JsonObject } from './json';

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
const MAX_DEPTH = 1000;

const contentOnly: Tagger = (_kind, content) => content;

/** Any value as JSON that keeps its content, where `JSON.stringify` would throw or give `{}`. Never throws. */
export function toJson(root: unknown, tag: Tagger = contentOnly): Json {
  const ancestors = new Set<object>();

  function convert(holder: object, key: string | number): Json {
    let value: unknown;
    let entered = false;
    try {
      value = (holder as Record<string, unknown>)[key];
      if (typeof value !== 'object' || value === null) return fromPrimitive(value, tag);
      if (ancestors.has(value)) return '[Circular]';
      if (ancestors.size >= MAX_DEPTH) return `[Nested deeper than ${MAX_DEPTH} levels]`;
      ancestors.add(value);
      entered = true;
      return fromObject(value);
    } catch (thrown) {
      return unreadable(thrown);
    } finally {
      if (entered) ancestors.delete(value as object);
    }
  }

  function list(items: readonly unknown[]): Json[] {
    return Array.from(items.keys(), (index) => convert(items, index));
  }

  function fields(value: object, keys: string[]): JsonObject {
    return Object.fromEntries(keys.map((key) => [key, convert(value, key)]));
  }

  function fromObject(value: object): Json {
    if (Array.isArray(value)) return list(value);
    if (value instanceof Date) return tag('Date', value.toJSON() ?? 'Invalid Date');
    if (value instanceof Map) return tag('Map', list([...value]));
    if (value instanceof Set) return tag('Set', list([...value]));
    const bytes = asBytes(value);
    if (bytes) return tag('bytes', [...bytes]);
    const keys = ArrayBuffer.isView(value) ? [] : Object.keys(value);
    if (value instanceof Error) return tag('Error', fields(value, errorKeys(value)));
    if ('toJSON' in value && typeof value.toJSON === 'function') return convert([value.toJSON()], 0);
    if (keys.length > 0 || !classPrototype(value)) return tag('object', fields(value, keys));
    // An instance with no fields of its own, such as Headers, a RegExp or a File, would become `{}`.
    if (Symbol.iterator in value) return list([...(value as Iterable<unknown>)]);
    if (value instanceof RegExp) return String(value);
    const getters = getterNames(value);
    return getters.length > 0 ? tag('object', fields(value, getters)) : `[${value.constructor.name}]`;
  }

  return convert([root], 0);
}

function fromPrimitive(value: unknown, tag: Tagger): Json {
  if (value === undefined) return tag('undefined', null);
  if (typeof value === 'bigint') return tag('bigint', String(value));
  if (typeof value === 'number' && !Number.isFinite(value)) return tag('number', String(value));
  if (typeof value === 'function') return `[Function ${value.name}]`;
  return typeof value === 'symbol' ? String(value) : (value as Json);
}

function getterNames(value: object): string[] {
  const prototype = classPrototype(value);
  if (!prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(prototype)).filter(([, field]) => field.get);
  return [...own.map(([name]) => name), ...getterNames(prototype)];
}

/** The prototype of an instance, or `null` for a plain object, even one from another realm. */
export function classPrototype(value: object): object | null {
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype && (Object.getPrototypeOf(prototype) as object | null) && prototype;
}

/** A view of binary data. Other typed arrays hold numbers, and are lists. */
export function asBytes(value: object): Uint8Array | undefined {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (value instanceof Uint8Array || value instanceof DataView) {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  return undefined;
}

/** An error's own keys, with the ones that it does not enumerate. */
export function errorKeys(error: Error): string[] {
  return [...new Set(['name', 'message', ...Object.keys(error), ...('cause' in error ? ['cause'] : [])])];
}

/** Stands for a value that threw when it was read. */
export function unreadable(thrown: unknown): string {
  try {
    return `[Unreadable: ${String((thrown as Error).message || thrown)}]`;
  } catch {
    return `[Unreadable: ${typeof thrown}]`;
  }
}
