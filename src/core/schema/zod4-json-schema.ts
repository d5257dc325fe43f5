import { toJSONSchema, type $ZodType } from 'zod/v4/core';
import type { JsonSchema } from '../tool';
import { ZOD_4_OPTIONS } from './zod4-options';

export function convert(schema: unknown): JsonSchema {
  return toJSONSchema(schema as $ZodType, { target: 'draft-7', io: 'input', ...ZOD_4_OPTIONS });
}
