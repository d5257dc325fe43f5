const failures = /* @__PURE__ */ new WeakMap<object, { status?: number }>();

/** An error for a request that the server itself said has failed: with an HTTP `status`, or inside its stream. */
export function serverFailure(message: string, status?: number): Error {
  const error = new Error(message);
  failures.set(error, { status });
  return error;
}

/** How the server reported an error, or `undefined` where it did not, as for a lost connection. */
export function readServerFailure(error: unknown): { status?: number } | undefined {
  return failures.get(error as object);
}
