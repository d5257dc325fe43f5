export function check(holds: unknown, failure: string): asserts holds {
  if (!holds) throw new Error(failure);
}
