import { isRecord } from './json';
import { toJson } from './to-json';

/** What a thrown value says, which need not be an `Error`. It is empty where that says nothing. */
export function thrownWords(thrown: unknown): string {
  const json = toJson(thrown);
  const words = isRecord(json) && 'message' in json ? json.message || json.name : json;
  if (typeof words === 'string' && words) return words;
  return json === null || json === '' ? '' : JSON.stringify(json);
}
