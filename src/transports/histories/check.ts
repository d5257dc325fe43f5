import { isRecord } from '../../core/values/json';

export type Fields = Record<string, unknown>;

/** The error never quotes the value, which may be a secret. */
export function malformed(place: string, problem: string): never {
  throw new TypeError(`The history is malformed: ${place} ${problem}.`);
}

export function textAt(value: unknown, place: string): string {
  return typeof value === 'string' ? value : malformed(place, 'must be text');
}

export function objectAt(value: unknown, place: string): Fields {
  return isRecord(value) ? value : malformed(place, 'must be an object');
}

/** Reads each object of a list, and joins what they give. */
export function readEach<Item>(
  list: unknown,
  place: string,
  read: (item: Fields, place: string) => Item | Item[],
): Item[] {
  if (!Array.isArray(list)) malformed(place, 'must be a list');
  return list.flatMap((item: unknown, index) => {
    const itemPlace = `${place}[${index}]`;
    return read(objectAt(item, itemPlace), itemPlace);
  });
}

/** An id as text. A database may have given a number, and some servers give none. */
export function idOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
