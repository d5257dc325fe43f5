import { isRecord, type Json, type JsonObject } from '../core/values/json';

export function asObject(value: Json | undefined): JsonObject | undefined {
  return isRecord(value) ? value : undefined;
}
