import type { StandardSchemaV1 } from '@standard-schema/spec';

/** The message that Zod itself has for an issue about `input`. */
export type StockMessage = (issue: StandardSchemaV1.Issue, input: unknown) => string | undefined;

interface ZodSupport {
  convert: (schema: unknown) => Record<string, unknown>;
  stockMessage: StockMessage;
}

const loaded: Partial<Record<3 | 4, ZodSupport>> = {};

const isZod = (schema: StandardSchemaV1): boolean => schema['~standard'].vendor === 'zod';
const versionOf = (schema: StandardSchemaV1): 3 | 4 => ('_zod' in schema ? 4 : 3);

/** Loads the code that imports Zod, so that an app without Zod loads none of it. */
export async function loadZodSupport(schema: StandardSchemaV1): Promise<ZodSupport> {
  const version = versionOf(schema);
  return (loaded[version] ??= await (version === 4 ? import('./zod4-support') : import('./zod3-support')));
}

/** Never rejects: without this code a message only lacks its `IssueCode`. */
export async function loadStockMessages(schema: StandardSchemaV1): Promise<void> {
  if (isZod(schema)) await loadZodSupport(schema).catch(() => undefined);
}

/** An issue does not say who worded it, so its message is compared with the one that Zod would write. */
export function stockMessageOf(schema: StandardSchemaV1): StockMessage | undefined {
  return isZod(schema) ? loaded[versionOf(schema)]?.stockMessage : undefined;
}
