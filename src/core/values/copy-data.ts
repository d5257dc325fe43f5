/**
 * A deep copy of plain data, dates, maps and sets. Other instances, which a schema's transform may make,
 * are shared: a copy could lose their private state.
 */
export function copyData<Value>(root: Value, { frozen = false } = {}): Value {
  const ancestors = new Set<object>();

  function copy(value: unknown): unknown {
    if (typeof value !== 'object' || value === null || ancestors.has(value)) return value;
    ancestors.add(value);
    const result = copyObject(value);
    ancestors.delete(value);
    return frozen && result !== value ? Object.freeze(result) : result;
  }

  function copyObject(value: object): object {
    if (Array.isArray(value)) return value.map(copy);
    switch (Object.getPrototypeOf(value)) {
      case Date.prototype:
        return new Date(value as Date);
      case Set.prototype:
        return new Set([...(value as Set<unknown>)].map(copy));
      case Map.prototype:
        return new Map([...(value as Map<unknown, unknown>)].map(([key, item]) => [key, copy(item)]));
      case Object.prototype:
      case null:
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item)]));
      default:
        return value;
    }
  }

  return copy(root) as Value;
}
