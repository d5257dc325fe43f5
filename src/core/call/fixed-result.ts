import { copyData } from '../values/copy-data';
import type { Json } from '../values/json';
import { fromTaggedJson, toTaggedJson } from '../values/tagged-json';
import type { ToolCallDisplay } from './display';

/** A tool's result as it was when the call ended, whatever the tool does to its own objects afterwards. */
export interface FixedResult {
  /** A copy. It shares class instances and functions with the tool, because a copy of those may not work. */
  value: unknown;
  /** What the value held, as tagged JSON. It is kept only where the value shares something. */
  record?: Json;
}

export function fixResult(result: unknown): FixedResult {
  let isShared = false;
  const value = copyData(result, { onShared: () => (isShared = true) });
  return isShared ? { value, record: toTaggedJson(value) } : { value };
}

/** The result as tagged JSON, for a saved conversation. */
export function recordOf({ value, record }: FixedResult): Json {
  return record ?? toTaggedJson(value);
}

// The key is a call's `arguments`, which no other call has and which every copy of its snapshot keeps.
const sharedResults = /* @__PURE__ */ new WeakMap<object, FixedResult>();

/** Lets `drawnResult` find the record behind a snapshot. */
export function rememberResult(call: Pick<ToolCallDisplay, 'arguments'>, result: FixedResult): void {
  // A schema's transform can make the arguments a primitive, which cannot be a key.
  if (result.record !== undefined) sharedResults.set(Object(call.arguments) as object, result);
}

/** What the stock card draws: the call's `result`, or its record once an instance in it has been changed. */
export function drawnResult(call: ToolCallDisplay): unknown {
  const fixed = sharedResults.get(call.arguments);
  if (fixed?.record === undefined || fixed.value !== call.result) return call.result;
  const isUnchanged = JSON.stringify(toTaggedJson(fixed.value)) === JSON.stringify(fixed.record);
  return isUnchanged ? call.result : fromTaggedJson(fixed.record);
}
