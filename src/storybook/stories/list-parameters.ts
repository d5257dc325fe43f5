import type { JsonSchema } from '../../core/tool';
import { isRecord } from '../../core/values/json';

export interface Parameter {
  /** Such as `items[].price`. */
  path: string;
  type: string;
  /** Whether it is required, or else its default. */
  need: string;
  description?: string;
}

const asSchema = (value: unknown): JsonSchema => (isRecord(value) ? value : {});

function branchesOf({ anyOf, oneOf, allOf }: JsonSchema): JsonSchema[] {
  return [anyOf ?? oneOf ?? allOf ?? []].flat().map(asSchema);
}

/** The fields of a schema, each followed by those inside it. A reference is named and not followed. */
export function listParameters(schema: JsonSchema, parent = ''): Parameter[] {
  const required = [schema.required].flat();
  const own = Object.entries(asSchema(schema.properties)).flatMap(([key, value]): Parameter[] => {
    const field = asSchema(value);
    const path = parent ? `${parent}.${key}` : key;
    const fallback = 'default' in field ? `default ${JSON.stringify(field.default)}` : 'optional';
    const need = required.includes(key) ? 'required' : fallback;
    const description = typeof field.description === 'string' ? field.description : undefined;
    return [{ path, type: typeOf(field), need, description }, ...listParameters(field, path)];
  });
  const inItems = isRecord(schema.items) ? listParameters(schema.items, `${parent}[]`) : [];
  return [...own, ...inItems, ...branchesOf(schema).flatMap((branch) => listParameters(branch, parent))];
}

function typeOf(schema: JsonSchema): string {
  const choices = 'const' in schema ? [schema.const] : schema.enum;
  if (Array.isArray(choices)) return choices.map((choice) => JSON.stringify(choice)).join(' | ');
  if (typeof schema.$ref === 'string') return schema.$ref;
  const branches = branchesOf(schema).map(typeOf);
  if (branches.length > 0) return [...new Set(branches)].join(schema.allOf ? ' & ' : ' | ');
  if (schema.type !== 'array') return [schema.format ?? schema.type ?? 'any'].flat().join(' | ');
  const item = typeOf(asSchema(schema.items));
  return item.includes(' ') ? `(${item})[]` : `${item}[]`;
}
