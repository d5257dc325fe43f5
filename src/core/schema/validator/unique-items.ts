import type { JsonSchema } from '../../tool';
import { isRecord } from '../../values/json';
import type { Issue } from '../issue';
import { pointerKeys, valueAt } from '../keywords';

/** The validator compares every pair for `uniqueItems`, so that keyword is hidden from it under this name. */
export const UNIQUE = 'x-toolcards-unique';

/** Finds the lists with a repeated item, in a value that passes the rest of its schema. */
export function findDuplicates(
  root: JsonSchema,
  input: unknown,
  passes: (schema: unknown, value: unknown) => boolean,
): Issue[] {
  function visit(schema: unknown, value: unknown, keys: string[]): Issue[] {
    if (!isRecord(schema) || typeof value !== 'object' || value === null) return [];
    const { $ref, allOf = [], anyOf = [], oneOf = [] } = schema as Record<string, unknown[] | undefined>;
    const target = $ref && valueAt(root, pointerKeys(String($ref)));
    const inUnion = (branches: unknown[]): Issue[] => {
      const found = branches.filter((each) => passes(each, value)).map((each) => visit(each, value, keys));
      return found.every((issues) => issues.length > 0) ? (found[0] ?? []) : [];
    };
    return [
      ...(schema[UNIQUE] && Array.isArray(value) ? firstDuplicate(value, keys) : []),
      ...[target, ...allOf].flatMap((each) => visit(each, value, keys)),
      ...[anyOf, oneOf].flatMap(inUnion),
      ...Object.entries(value).flatMap(([key, item]) =>
        visit(partSchema(schema, value, key), item, [...keys, key]),
      ),
    ];
  }
  return visit(root, input, []);
}

function partSchema(schema: JsonSchema, value: object, key: string): unknown {
  if (Array.isArray(value)) return valueAt(schema, ['prefixItems', key]) ?? schema.items;
  return valueAt(schema, ['properties', key]) ?? (!schema.patternProperties && schema.additionalProperties);
}

function firstDuplicate(items: unknown[], keys: string[]): Issue[] {
  const seen = new Map<string, number>();
  for (const [index, item] of items.entries()) {
    const text = JSON.stringify(item, (_, value: unknown) => (isRecord(value) ? sortKeys(value) : value));
    const first = seen.get(text);
    if (first !== undefined) {
      const message = `Duplicate items at indexes ${first} and ${index}.`;
      return [{ keys, message, isStock: true, keyword: 'uniqueItems', limit: true }];
    }
    seen.set(text, index);
  }
  return [];
}

function sortKeys(object: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(object).sort(([left], [right]) => (left < right ? -1 : 1)));
}
