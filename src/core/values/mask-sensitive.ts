import { inspect } from './inspect';
import type { Secrets } from './secrets';
import { childrenOf, MASK, rootOf, type Child } from './sensitive';

// Getters and sparse arrays can offer parts without end. What lies past these limits is masked or left out.
const MAX_PARTS = 6_000_000;
const MAX_DEPTH = 1001;

/** A copy of the same shape with every secret masked, so that code which gets it cannot quote any part of one. */
export function maskSensitive(root: unknown, { isSensitive, mask }: Secrets): unknown {
  const copies = new Map<unknown, object>();
  let parts = 0;

  function copy({ read, secret, listed }: Child, depth: number): unknown {
    if (secret || depth > MAX_DEPTH) return MASK;
    let value: unknown;
    const part = inspect(() => (value = read()));
    if (typeof value === 'string') return mask(value);
    if (typeof value === 'number' || typeof value === 'bigint')
      return mask(String(value)) === String(value) ? value : MASK;
    // A URL or a RegExp is drawn as its text.
    if (part.kind === 'string' && part.text && mask(part.text) !== part.text) return mask(part.text);
    if (!part.entries || ArrayBuffer.isView(value)) return value;
    const known = copies.get(value);
    if (known) return known;

    const twin = emptyTwin(value as object, part.kind === 'list');
    copies.set(value, twin);
    const keys = new Set<unknown>();
    for (const child of childrenOf(part, listed, isSensitive)) {
      if (++parts > MAX_PARTS) break;
      let key = typeof child.key === 'string' ? mask(child.key) : child.key;
      if (key !== child.key) {
        // Keys that differ only in a secret must not overwrite each other.
        if (keys.has(key)) key = `${key as string} ${keys.size + 1}`;
        keys.add(key);
      }
      put(twin, key, copy(child, depth + 1));
    }
    return twin;
  }

  return copy(rootOf(root), 0);
}

function emptyTwin(value: object, isList: boolean): object {
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  return isList ? [] : (Object.create(Object.getPrototypeOf(value) as object | null) as object);
}

function put(twin: object, key: unknown, value: unknown): void {
  if (twin instanceof Map) twin.set(key, value);
  else if (twin instanceof Set) twin.add(value);
  else if (Array.isArray(twin)) twin.push(value);
  // Assigning would run a setter, such as that of `__proto__`.
  else
    Object.defineProperty(twin, String(key), { value, enumerable: true, writable: true, configurable: true });
}
