import { REFUSAL_KINDS, RefusedRequestError } from '../../core/refusal';
import { refusalKind } from '../../core/refusal-kind';
import { isRecord } from '../../core/values/json';

const statuses = /* @__PURE__ */ new WeakMap<object, number | undefined>();

/**
 * An error for a request that the server itself said has failed: with an HTTP `status`, or inside its stream.
 *
 * @param fromRoute Our own route hides the provider's words, and gives their kind as `{ refusal }`.
 */
export function serverFailure(message: string, status?: number, fromRoute?: unknown): Error {
  const kind =
    isRecord(fromRoute) && 'refusal' in fromRoute
      ? REFUSAL_KINDS.find((each) => each === fromRoute.refusal)
      : refusalKind(message, status);
  const error = kind ? new RefusedRequestError(message, kind) : new Error(message);
  statuses.set(error, status);
  return error;
}

/** The HTTP status with which the server reported an error, if it did. */
export function httpStatusOf(error: unknown): number | undefined {
  return statuses.get(error as object);
}
