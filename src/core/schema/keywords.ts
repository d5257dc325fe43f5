import type { JsonSchema } from '../tool';
import { isRecord } from '../values/json';

export type Subschema = JsonSchema | boolean;

/** The keywords whose value is a schema, a list of schemas, or an object of schemas. */
export const HOLDS_ONE = /* @__PURE__ */ words(
  'items contains additionalProperties propertyNames unevaluatedItems unevaluatedProperties not if then else',
);
export const HOLDS_LIST = /* @__PURE__ */ words('allOf anyOf oneOf prefixItems');
export const HOLDS_NAMED = /* @__PURE__ */ words('properties patternProperties dependentSchemas $defs');

export function words(text: string): string[] {
  return text.split(' ');
}

export function mapValues<From, To>(
  object: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

/** A copy of a valid schema in which `change` has replaced every schema object, the innermost first. */
export function mapSchemas(schema: JsonSchema, change: (schema: JsonSchema) => JsonSchema): JsonSchema {
  const visit = (inner: unknown): unknown => (isRecord(inner) ? mapSchemas(inner, change) : inner);
  return change(
    mapValues(schema, (value, keyword) => {
      if (HOLDS_LIST.includes(keyword)) return (value as unknown[]).map(visit);
      if (HOLDS_NAMED.includes(keyword)) return mapValues(value as JsonSchema, visit);
      return HOLDS_ONE.includes(keyword) ? visit(value) : value;
    }),
  );
}

/** The keys of a JSON Pointer in a URL's fragment, such as `#/$defs/a~1b`. */
export function pointerKeys(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => decode(key).replaceAll('~1', '/').replaceAll('~0', '~'));
}

function decode(key: string): string {
  try {
    return decodeURIComponent(key);
  } catch {
    return key;
  }
}

export function valueAt(root: unknown, keys: readonly string[]): unknown {
  return keys.reduce<unknown>(
    (value, key) => (Object.hasOwn(Object(value) as object, key) ? (value as JsonSchema)[key] : undefined),
    root,
  );
}

/** Whether JavaScript reads the pattern in Unicode mode, as JSON Schema asks. */
export function isStandardPattern(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, 'u'));
  } catch {
    return false;
  }
}
