import { ownMessage } from '../own-messages';
import { isRecord } from './json';
import { toJson } from './to-json';

/** Words for whatever was thrown, which need not be an `Error`. */
export function describeError(thrown: unknown): string {
  const json = toJson(thrown);
  const words = isRecord(json) && 'message' in json ? json.message || json.name : json;
  if (typeof words === 'string' && words) return words;
  return json === null || json === '' ? ownMessage('noReason') : JSON.stringify(json);
}
