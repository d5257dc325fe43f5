import { toJson } from '../../core/values/to-json';
import { INVISIBLE_IN_APPROVAL } from '../exact-text/invisible';

export function hasInvisible(text: string): boolean {
  for (const [, ordinary] of text.matchAll(INVISIBLE_IN_APPROVAL)) if (!ordinary) return true;
  return false;
}

/** JSON in which every invisible character is an escape. */
export function writeJson(value: unknown): string {
  const json = toJson(value);
  const line = JSON.stringify(json);
  return (line.length > 40 ? JSON.stringify(json, null, 2) : line).replace(
    INVISIBLE_IN_APPROVAL,
    (found, ordinary?: string) =>
      ordinary ?? found.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}
