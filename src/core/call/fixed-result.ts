import { copyData } from '../values/copy-data';
import { isSameJson, type Json } from '../values/json';
import { fromTaggedJson, toTaggedJson } from '../values/tagged-json';
import type { MaskedCall as ToolCallDisplay } from './display';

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

/** What the stock card draws: the call's `result`, or its record once an instance in it has been changed. */
export function drawnResult({ result, resultRecord }: ToolCallDisplay): unknown {
  if (resultRecord === undefined || isSameJson(toTaggedJson(result), resultRecord)) return result;
  return fromTaggedJson(resultRecord as Json);
}
