import { CodedError } from '../coded-error';
import { ownMessage } from '../own-messages';
import { joinSentences, toFailure, type ErrorSentence, type Failure } from '../sentences';
import { isRecord } from './json';
import { toJson } from './to-json';

/** Words for whatever was thrown, which need not be an `Error`. */
export function describeError(thrown: unknown): string {
  return joinSentences(sentencesOf(thrown));
}

/** The same words, with their codes where they are ours. */
export function failureOf(thrown: unknown): Failure {
  return toFailure(...sentencesOf(thrown));
}

export function sentencesOf(thrown: unknown): ErrorSentence[] {
  const own = CodedError.sentencesOf(thrown);
  if (own) return own;
  const json = toJson(thrown);
  const words = isRecord(json) && 'message' in json ? json.message || json.name : json;
  if (typeof words === 'string' && words) return [{ message: words }];
  return [json === null || json === '' ? ownMessage('noReason') : { message: JSON.stringify(json) }];
}
