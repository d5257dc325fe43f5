import type { RefusalKind } from '../core/refusal';
import { isBusy, refusalKind } from '../core/refusal-kind';
import { isRecord } from '../core/values/json';

const WORDS: Partial<Record<RefusalKind, string>> = {
  picture: 'The model could not take a picture in this chat.',
  pdf: 'The model could not take a PDF in this chat.',
  file: 'The model could not take a file in this chat.',
  size: 'This chat is too large to send to the model.',
  context: 'This chat is too long for the model.',
};
const BUSY = 'The model is busy, or over its rate limit. Try again in a moment.';

/** The kind of a provider's error, and words of our own for it. The provider's words stay on the server. */
export function readModelFailure(error: unknown): { refusal?: RefusalKind; words?: string } {
  // The SDK wraps the last of its retries, and passes on an error inside a stream as the provider's own JSON.
  const cause = isRecord(error) && error.lastError ? error.lastError : error;
  const { message, responseBody, statusCode, isRetryable, error: inner } = isRecord(cause) ? cause : {};
  const texts = [cause, message, responseBody, isRecord(inner) && inner.message];
  const text = texts.filter((each) => typeof each === 'string').join(' ');
  const status = typeof statusCode === 'number' ? statusCode : undefined;
  const refusal = refusalKind(text, status);
  if (refusal === 'unknown' && isRetryable) return {};
  return refusal ? { refusal, words: WORDS[refusal] } : { words: isBusy(text, status) ? BUSY : undefined };
}
