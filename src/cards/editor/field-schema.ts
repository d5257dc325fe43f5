import { isRecord } from '../../core/values/json';
import type { JsonSchema } from '../../core/tool';

// Past this a schema is taken to refer to itself, and its field is edited as JSON.
const MAX_DEPTH = 8;

/** Follows local `$ref`s and an `allOf` of one. */
export function resolve(schema: unknown, root: unknown, depth = 0): JsonSchema {
  if (!isRecord(schema) || depth > MAX_DEPTH) return {};
  const { $ref, allOf, ...own } = schema;
  let inner: unknown = Array.isArray(allOf) && allOf.length === 1 ? allOf[0] : undefined;
  if (typeof $ref === 'string' && $ref.startsWith('#')) {
    inner = $ref
      .split('/')
      .slice(1)
      .reduce(
        (at, key) => (isRecord(at) ? at[key.replaceAll('~1', '/').replaceAll('~0', '~')] : undefined),
        root,
      );
  }
  return { ...resolve(inner, root, depth + 1), ...own };
}

function alternatives(schema: JsonSchema, root: unknown, depth = 0): JsonSchema[] {
  const { anyOf, oneOf, ...own } = schema;
  const union = anyOf ?? oneOf;
  if (Array.isArray(union) && depth < MAX_DEPTH) {
    return union.flatMap((each) => alternatives({ ...own, ...resolve(each, root) }, root, depth + 1));
  }
  return Array.isArray(own.type) ? own.type.map((type: unknown) => ({ ...own, type })) : [own];
}

function listedValues(schema: JsonSchema): unknown[] | undefined {
  if ('const' in schema) return [schema.const];
  if (Array.isArray(schema.enum)) return schema.enum as unknown[];
  if (schema.type === 'null') return [null];
  return schema.type === 'boolean' ? [true, false] : undefined;
}

export interface FieldSchema {
  /** The one type that it takes besides null, if there is just one. */
  type?: unknown;
  /** Every value that it takes, where they can be listed. */
  choices?: unknown[];
  nullable: boolean;
  description?: string;
  default?: unknown;
}

/** What a form needs to know of one property's schema. */
export function readFieldSchema(property: unknown, root: unknown): FieldSchema {
  const schema = resolve(property, root);
  const all = alternatives(schema, root);
  const lists = all.map(listedValues);
  const types = new Set(all.map(({ type }) => type).filter((type) => type !== 'null'));
  const described = [schema, ...all].find(({ description }) => typeof description === 'string');
  return {
    type: types.size === 1 ? [...types][0] : undefined,
    choices: lists.every(Boolean) ? [...new Set(lists.flat())] : undefined,
    nullable: all.some(({ type }) => type === 'null'),
    description: described?.description as string | undefined,
    default: schema.default,
  };
}
