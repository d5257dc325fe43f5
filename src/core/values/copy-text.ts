import { inspect, type Inspected } from './inspect';
import type { Secrets } from './secrets';
import { childrenOf, MASK, rootOf, type Child } from './sensitive';

const MAX_CHARACTERS = 32 * 2 ** 20;
const MAX_VALUES = 2_000_000;
const MAX_DEPTH = 250;
// Objects that link to each other can be reached along millions of paths. Writing an object a second time
// may take this many characters in all, and ten more for each character of what is written only once.
const REPEATS = 200_000;
const REPEATS_PER_CHARACTER = 10;
// A sparse array may claim billions of items that it does not have.
const MAX_HOLES = 10_000;

/**
 * A value for the clipboard, with its secrets masked. A string is copied as it is. Anything else is written
 * as the raw view writes it, less the names of classes. A note in brackets stands for what a limit left out.
 */
export function copyText(root: unknown, { isSensitive, mask }: Secrets): string {
  if (typeof root === 'string') return mask(root);
  const pieces: string[] = [];
  const ancestors = new Set<unknown>();
  const seen = new Set<unknown>();
  const written = { once: 0, again: 0, values: 0, holes: 0 };

  function emit(text: string, again: boolean): void {
    pieces.push(text);
    written[again ? 'again' : 'once'] += text.length;
  }

  const isFull = (): boolean => written.once + written.again > MAX_CHARACTERS || written.values > MAX_VALUES;

  function write({ read, secret, listed }: Child, indent: string, insideRepeat: boolean): void {
    written.values++;
    if (secret) return emit(`"${MASK}"`, insideRepeat);
    const part = keepKeysApart(inspect(read, (object) => ancestors.has(object)));
    if (!part.entries) return emit(leafText(part, mask), insideRepeat);
    const { source, size } = part;
    const again = seen.has(source);
    if (again && written.again > REPEATS + REPEATS_PER_CHARACTER * written.once)
      return emit('"[Repeated object left out]"', true);
    if (ancestors.size >= MAX_DEPTH) return emit(`"[Nested deeper than ${MAX_DEPTH} levels]"`, again);

    seen.add(source);
    ancestors.add(source);
    const isList = part.kind === 'list';
    let count = 0;
    let maskedKeys = 0;
    emit(isList ? '[' : '{', again);
    for (const child of childrenOf(part, listed, isSensitive)) {
      const { key } = child;
      const isHole = Array.isArray(source) && !(count in source);
      emit(`${count > 0 ? ',' : ''}${indent}  `, again || isHole);
      if (isFull() || (isHole && ++written.holes > MAX_HOLES)) {
        emit(`${isList ? '' : '"…": '}"[${size - count} more left out]"`, again);
        count++;
        break;
      }
      if (!isList) {
        const name = mask(String(key));
        // Keys that differ only in a secret are numbered, or a reader of JSON would keep one of them.
        const needsNumber = name !== String(key) && ++maskedKeys > 1;
        emit(`${JSON.stringify(needsNumber ? `${name} ${maskedKeys}` : name)}: `, again);
      }
      write(child, `${indent}  `, again || isHole);
      count++;
    }
    emit((count > 0 ? indent : '') + (isList ? ']' : '}'), again);
    ancestors.delete(source);
  }

  write(rootOf(root), '\n', false);
  return pieces.join('');
}

/** A Map with keys that read the same as text, such as `1` and `"1"`, becomes the list of its pairs. */
function keepKeysApart(part: Inspected): Inspected {
  const { source, type, size } = part;
  // Only a class has a type, and testing anything else could throw, as on a revoked proxy.
  if (!type || !(source instanceof Map)) return part;
  const pairs = inspect(() => (new Set(Array.from(source.keys(), nameOf)).size < size ? [...source] : null));
  return pairs.entries ? { ...pairs, source } : part;
}

/** A key that is an object is named by its place. */
function nameOf(key: unknown, index: number): string {
  return Object(key) === key ? `#${index}` : String(key);
}

function leafText({ kind, type, text = '', bytes }: Inspected, mask: Secrets['mask']): string {
  if (bytes) {
    const left = bytes.length - MAX_VALUES;
    return `[${bytes.subarray(0, MAX_VALUES).join(', ')}${left > 0 ? `, "[${left} more left out]"` : ''}]`;
  }
  const masked = mask(text);
  return kind === 'literal' && !type && masked === text ? text : JSON.stringify(masked);
}
