import type { JsonSchema } from '../tool';
import { isRecord } from '../values/json';
import { isStandardPattern, mapSchemas, words } from './keywords';
import { objectRoot } from './object-root';
import { readSchema } from './read-schema';

const ROOT_REFUSED = /* @__PURE__ */ words('$ref allOf anyOf oneOf enum const not if then else');

/**
 * A tool's schema in the form that providers accept: an object in draft 2020-12. It may allow more than the
 * original does, since each call is checked against the original.
 */
export function portableSchema(original: JsonSchema): JsonSchema {
  const root = objectRoot(mapSchemas(readSchema(original), (schema) => withItems(withKnownPattern(schema))));
  return Object.fromEntries(Object.entries(root).filter(([keyword]) => !ROOT_REFUSED.includes(keyword)));
}

/** OpenAI refuses an array without `items`, even a tuple. */
function withItems(schema: JsonSchema): JsonSchema {
  if (![schema.type].flat().includes('array') || isRecord(schema.items)) return schema;
  const positions = (schema.prefixItems ?? []) as unknown[];
  if (schema.items === false) schema.maxItems ??= positions.length;
  // A provider that ignores `prefixItems` still learns what a closed tuple holds.
  const isClosed = positions.length > 0 && Number(schema.maxItems) <= positions.length;
  return { ...schema, items: isClosed ? { anyOf: positions } : {} };
}

/** A provider refuses a pattern that it cannot compile, while a model can still read it. */
function withKnownPattern(schema: JsonSchema): JsonSchema {
  const { pattern, ...rest } = schema;
  if (typeof pattern === 'string' && !isStandardPattern(pattern)) {
    schema = { ...rest, description: [rest.description, `Must match ${pattern}`].filter(Boolean).join('\n') };
  }
  if (Object.keys(schema.patternProperties ?? {}).every(isStandardPattern)) return schema;
  delete schema.patternProperties;
  delete schema.additionalProperties;
  return schema;
}
