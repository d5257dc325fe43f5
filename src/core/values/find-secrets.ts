import { inspect } from './inspect';
import { keyedSpans, keyPattern } from './keyed-spans';
import { childrenOf, rootOf, sensitiveTest, type Child } from './sensitive';

// How many parts of one value are searched. Past that, sensitive keys are still masked where they stand.
const MAX_PARTS = 500_000;
const MAX_DEPTH = 1000;
const KEYWORD = /^(?:true|false|null|undefined|None)$/;

/** Every text and number that a value holds under a sensitive key, also where that key stands in a text. */
export function findSecrets(root: unknown, keys: readonly string[]): Set<string> {
  const isSensitive = sensitiveTest(keys);
  const pattern = keyPattern(keys);
  const found = new Set<string>();
  // An object may be reached both under a sensitive key and outside one, and is searched once for each.
  const seen = { inSecret: new Set<unknown>(), outside: new Set<unknown>() };
  const queue: (Child & { depth: number; fromText?: boolean })[] = [{ ...rootOf(root), depth: 0 }];

  for (const { read, secret, listed, depth, fromText } of queue) {
    if (depth > MAX_DEPTH) break;
    const visited = secret ? seen.inSecret : seen.outside;
    const part = inspect(read, (object) => visited.has(object));
    const { kind, text = '' } = part;
    if (part.entries) {
      visited.add(part.source);
      // One huge list must leave room for its neighbours.
      const end = (queue.length + MAX_PARTS) / 2;
      for (const child of childrenOf(part, listed, isSensitive)) {
        if (queue.length >= end) break;
        queue.push({ ...child, secret: secret || child.secret, depth: depth + 1, fromText });
      }
    } else if (kind === 'literal' && secret && !KEYWORD.test(text)) {
      found.add(text.replace(/(?<=\d)n$/, ''));
    } else if (kind === 'string' && !visited.has(text)) {
      visited.add(text);
      if (secret) found.add(text);
      // What came out of a text is not searched again, or `token=token=…` would be read once for each key.
      for (const span of pattern && !fromText ? keyedSpans(text, pattern) : []) {
        const written = text.slice(...span);
        if (KEYWORD.test(written) || queue.length >= MAX_PARTS) continue;
        found.add(written);
        queue.push({ ...rootOf(decode(written)), secret: true, depth: depth + 1, fromText: true });
      }
    }
  }
  return found;
}

/** The value that a piece of JSON or of a URL stands for. */
function decode(written: string): unknown {
  try {
    if (/^[[{]/.test(written)) return JSON.parse(written);
    return written.includes('\\') ? JSON.parse(`"${written}"`) : decodeURIComponent(written);
  } catch {
    return written;
  }
}
