import { zodToJsonSchema } from 'zod-to-json-schema';
import type { JsonSchema } from '../tool';

export function convert(schema: unknown): JsonSchema {
  // Several model providers refuse `$ref`.
  return zodToJsonSchema(schema as Parameters<typeof zodToJsonSchema>[0], {
    $refStrategy: 'none',
    pipeStrategy: 'input',
  });
}
