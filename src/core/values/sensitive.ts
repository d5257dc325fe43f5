import { toJson } from './to-json';

export const MASK = '••••••••';

export type KeyTest = (key: unknown) => boolean;

/** Case is ignored, since `Headers` and many servers change it. */
export function sensitiveTest(keys: readonly string[]): KeyTest {
  const lowered = keys.map((key) => key.toLowerCase());
  return (key) => lowered.length > 0 && typeof key === 'string' && lowered.includes(key.toLowerCase());
}

/** All of a value for the clipboard: a string as it is, anything else as JSON with sensitive values masked. */
export function copyText(value: unknown, isSensitive: KeyTest): string {
  if (typeof value === 'string') return value;
  return JSON.stringify(
    toJson(value),
    function (this: unknown, key, item: unknown) {
      if (!Array.isArray(this)) {
        if (isSensitive(key)) return MASK;
      } else if (Array.isArray(item) && item.length === 2 && isSensitive(item[0])) {
        // The entries of a Map, or of Headers, are pairs in a list.
        return [item[0] as string, MASK];
      }
      return Object.is(item, -0) ? '-0' : item;
    },
    2,
  );
}
