import { isRecord, type Json, type JsonObject } from '../../core/values/json';

/** Part of a chunk or of an echo. Servers differ and files get edited, so no field is taken on trust. */
export type Fields = Partial<JsonObject>;

/** The objects in a list. */
export function asObjects(value: Json | undefined): JsonObject[] {
  return Array.isArray(value) ? value.filter((item): item is JsonObject => isRecord(item)) : [];
}

export function textOrEmpty(value: Json | undefined): string {
  return typeof value === 'string' ? value : '';
}
