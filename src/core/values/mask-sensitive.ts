import { MASK, type KeyTest } from './sensitive';

/** A copy with a mask in place of each sensitive key's value, at any depth, so no code can quote any part of it. */
export function maskSensitive(
  root: unknown,
  isSensitive: KeyTest,
  onSecret?: (value: unknown) => void,
): unknown {
  const copies = new Map<object, unknown>();

  function field(key: unknown, value: unknown): unknown {
    if (!isSensitive(key)) return copy(value);
    onSecret?.(value);
    return MASK;
  }

  function copy(value: unknown): unknown {
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
    if (copies.has(value)) return copies.get(value);
    if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, field(key, item)]));
    if (value instanceof Set) return new Set([...value].map(copy));
    // A pair in a list of entries, as headers are often written.
    if (Array.isArray(value) && value.length === 2 && isSensitive(value[0]))
      return [value[0], field(value[0], value[1])];
    const entries = Object.entries(value);
    // Such as a Date, whose content a copy would lose.
    if (entries.length === 0) return value;
    const twin = (
      Array.isArray(value) ? [] : Object.create(Object.getPrototypeOf(value) as object | null)
    ) as object;
    copies.set(value, twin);
    for (const [key, item] of entries) {
      Object.defineProperty(twin, key, {
        value: field(key, item),
        enumerable: true,
        writable: true,
        configurable: true,
      });
    }
    return twin;
  }

  return copy(root);
}
