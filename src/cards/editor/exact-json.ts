import { toJson } from '../../core/values/to-json';
import { INVISIBLE_IN_APPROVAL } from '../../primitives/exact-text/invisible';

const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.e+-]*)/gi;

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

function significantDigits(number: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(number.replace(/e.*|\D/gi, ''))?.[0] ?? '';
}

/** Whether the text is a number that JavaScript holds without rounding it. */
export function isExactNumber(text: string): boolean {
  return NUMBER.test(text) && significantDigits(text) === significantDigits(String(Number(text)));
}

/** Takes valid JSON. */
export function hasOnlyExactNumbers(json: string): boolean {
  return [...json.matchAll(STRING_OR_NUMBER)].every(([, number]) => !number || isExactNumber(number));
}
