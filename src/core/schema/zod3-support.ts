import { defaultErrorMap, type ZodIssue } from 'zod/v3';
import { zodToJsonSchema } from 'zod-to-json-schema';
import type { JsonSchema } from '../tool';

export function stockMessage(issue: unknown, data: unknown): string {
  return defaultErrorMap(issue as ZodIssue, { data, defaultError: '' }).message;
}

export function convert(schema: unknown): JsonSchema {
  // Several model providers refuse `$ref`.
  const converted = zodToJsonSchema(schema as Parameters<typeof zodToJsonSchema>[0], {
    $refStrategy: 'none',
    pipeStrategy: 'input',
  });
  // The limits of a `z.bigint()` come out as big integers, which JSON cannot hold.
  const text = JSON.stringify(converted, (_, value: unknown) =>
    typeof value === 'bigint' ? Number(value) : value,
  );
  return JSON.parse(text) as JsonSchema;
}
