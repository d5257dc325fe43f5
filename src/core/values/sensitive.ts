import { inspect, type Inspected } from './inspect';

export const MASK = '••••••••';

export type KeyTest = (key: unknown) => boolean;

/** A start and an end in a text. */
export type Span = [start: number, end: number];

/** Case is ignored, since `Headers` and many servers change it. */
export function sensitiveTest(keys: readonly string[]): KeyTest {
  const lowered = keys.map((key) => key.toLowerCase());
  return (key) => lowered.length > 0 && typeof key === 'string' && lowered.includes(key.toLowerCase());
}

/** Every key that any of the lists names, once. */
export function joinKeys(...lists: (readonly string[] | undefined)[]): string[] {
  return [...new Set(lists.flatMap((list) => list ?? []))];
}

/** A part of a value: where it stands, how to read it, and whether it is a secret. */
export interface Child {
  key: unknown;
  read: () => unknown;
  secret: boolean;
  /** Whether it is an item of a list. */
  listed: boolean;
}

export function rootOf(value: unknown): Child {
  return { key: undefined, read: () => value, secret: false, listed: false };
}

/**
 * The parts of a value, one level down. All code that looks for secrets, draws a value or copies one goes
 * through here, so all agree on what is a secret: the value of a sensitive key, and the value of a list's
 * `[key, value]` or `{ name, value }` item, which is how headers and form fields often come.
 */
export function* childrenOf(
  parent: Inspected,
  listed: boolean,
  isSensitive: KeyTest,
): Generator<Child, void> {
  const isList = parent.kind === 'list';
  const names = (key: string | number): boolean =>
    isSensitive(inspect(() => (parent.source as Record<string, unknown>)[key]).text);
  const isNamedValue = (key: unknown): boolean =>
    isList ? key === 1 && parent.size === 2 && names(0) : key === 'value' && (names('name') || names('key'));

  for (let entry = parent.entries?.next().value; entry; entry = parent.entries?.next().value) {
    const [key, read] = entry;
    yield { key, read, secret: isSensitive(key) || (listed && isNamedValue(key)), listed: isList };
  }
}
