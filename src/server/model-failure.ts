import { routeMessage } from '../core/own-messages';
import type { RefusalKind } from '../core/refusal';
import { isBusy, refusalKind } from '../core/refusal-kind';
import type { CodedMessage } from '../core/sentences';
import { isRecord } from '../core/values/json';

const WORDS: Partial<Record<RefusalKind, CodedMessage>> = {
  picture: routeMessage('modelRefusedPicture'),
  pdf: routeMessage('modelRefusedPdf'),
  file: routeMessage('modelRefusedFile'),
  size: routeMessage('chatTooLarge'),
  context: routeMessage('chatTooLong'),
};
const BUSY = routeMessage('modelBusy');

/** The kind of a provider's error, and words of our own for it. The provider's words stay on the server. */
export function readModelFailure(error: unknown): { refusal?: RefusalKind; words?: CodedMessage } {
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
