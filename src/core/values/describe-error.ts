import { CodedError } from '../coded-error';
import { ownMessage } from '../own-messages';
import { joinSentences, toFailure, type ErrorSentence, type Failure } from '../sentences';
import { thrownWords } from './thrown-words';

/** Words for whatever was thrown, which are never empty. */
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
  const message = thrownWords(thrown);
  return [message ? { message } : ownMessage('noReason')];
}
