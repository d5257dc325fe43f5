import { CodedError } from './coded-error';
import type { ErrorSentence } from './sentences';

/**
 * What a server refused a request for:
 * - `picture`, `pdf`: a file of that type. `file` is a file of any type but text.
 * - `size`: too many bytes. `context`: too many tokens.
 * - `reasoning`: signed reasoning that no longer matches the history before it.
 * - `unknown`: it did not say, and nothing shows that the failure will pass.
 */
export type RefusalKind = (typeof REFUSAL_KINDS)[number];

export const REFUSAL_KINDS = ['picture', 'pdf', 'file', 'size', 'context', 'reasoning', 'unknown'] as const;

/** A transport throws this when a request failed for what it holds. The runtime may then ask again with less. */
export class RefusedRequestError extends CodedError {
  constructor(
    message: string | ErrorSentence[],
    readonly kind: RefusalKind,
  ) {
    super(message);
  }
}
