import { isRecord } from '../values/json';
import { classPrototype } from '../values/read-object';

const TYPES = ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'];
const isText = (value: unknown): boolean => typeof value === 'string';

/** The keywords that show an object to be a JSON Schema, each with a test of its value. */
const KEYWORDS: Record<string, (value: unknown) => boolean> = {
  type: (value) => [value].flat().every((name) => TYPES.includes(String(name).toLowerCase())),
  properties: (value) => isRecord(value) && !isText(value.type),
  additionalProperties: (value) => typeof value === 'boolean' || isRecord(value),
  required: Array.isArray,
  allOf: Array.isArray,
  anyOf: Array.isArray,
  enum: Array.isArray,
  oneOf: Array.isArray,
  $ref: isText,
  $schema: isText,
};
const ANNOTATIONS = ['title', 'description', '$id', '$comment'];

// The provider checks its tools on every render.
const passed = /* @__PURE__ */ new WeakSet<object>();

/** Throws unless `parameters` is a schema. A validator would take any other object to allow everything. */
export function checkParameters(toolName: string, parameters: unknown, subject = 'The `parameters`'): void {
  const isObject = Object(parameters) === parameters;
  if (isObject && (passed.has(parameters as object) || '~standard' in (parameters as object))) return;
  const fault = findFault(parameters);
  if (fault) throw new Error(`${subject} of the tool "${toolName}" ${fault}`);
  passed.add(parameters as object);
}

function findFault(parameters: unknown): string | undefined {
  const notASchema = 'are neither a Zod schema, another Standard Schema, nor a JSON Schema.';
  if (!isRecord(parameters) || classPrototype(parameters)) return notASchema;
  if (holdsStandardSchema(parameters, new Set())) {
    return 'are a plain object with schemas inside. Wrap the fields in z.object({ … }), or the like.';
  }
  const entries = Object.entries(parameters).filter(([, value]) => value !== undefined);
  const isSchema =
    entries.some(([key, value]) => Object.hasOwn(KEYWORDS, key) && KEYWORDS[key]?.(value)) ||
    entries.every(([key, value]) => ANNOTATIONS.includes(key) && isText(value));
  return isSchema ? undefined : `${notASchema} A JSON Schema begins { type: 'object', properties: { … } }.`;
}

function holdsStandardSchema(value: unknown, seen: Set<unknown>): boolean {
  if (Object(value) !== value || seen.has(value)) return false;
  seen.add(value);
  const object = value as Record<string, { validate?: unknown } | undefined>;
  // Zod marks the JSON Schemas that it writes with a hidden `~standard`, and those may be nested.
  if (typeof object['~standard']?.validate === 'function' && !isPlainJsonSchema(object)) return true;
  return Object.values(object).some((item) => holdsStandardSchema(item, seen));
}

function isPlainJsonSchema(value: object): boolean {
  return isRecord(value) && !classPrototype(value) && !Object.keys(value).includes('~standard');
}
