/** Most schemas answer at once, and some only later. Awaiting both would delay every Allow by a tick. */
export type Eventually<Value> = Value | Promise<Value>;

/** Calls `next` with the value, at once if it is there. */
export function andThen<Value, Next>(
  value: Eventually<Value>,
  next: (value: Value) => Eventually<Next>,
): Eventually<Next> {
  return value instanceof Promise ? value.then(next) : next(value);
}
