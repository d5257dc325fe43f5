import { config, toJSONSchema, type $ZodRawIssue, type $ZodType } from 'zod/v4/core';
import type { JsonSchema } from '../tool';
import { ZOD_4_OPTIONS } from './zod4-options';

export function stockMessage(issue: object, input: unknown): string {
  const worded = config().localeError?.({ ...issue, input } as $ZodRawIssue);
  // Zod Mini has no locale until the app sets one, and then says only this.
  return (typeof worded === 'string' ? worded : worded?.message) ?? 'Invalid input';
}

export function convert(schema: unknown): JsonSchema {
  return toJSONSchema(schema as $ZodType, { target: 'draft-7', io: 'input', ...ZOD_4_OPTIONS });
}
