import { toJSONSchema, type $ZodType } from 'zod/v4/core';
import type { JsonSchema } from '../tool';

export function convert(schema: unknown): JsonSchema {
  return toJSONSchema(schema as $ZodType, { target: 'draft-7', io: 'input', unrepresentable: 'any' });
}
