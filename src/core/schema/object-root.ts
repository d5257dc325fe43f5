import type { JsonSchema } from '../tool';
import { isRecord } from '../values/json';
import { pointerKeys, valueAt } from './keywords';
import { WRAPPER_FIELD } from './wrapper-field';

/** The fields of an object, each with every schema that it may have. */
interface Fields {
  properties: Map<string, Set<unknown>>;
  required: string[];
}

/**
 * Makes the root of a schema from `readSchema` one object. The branches of a union are merged and described
 * in words, so that the model's answer has the shape that the tool takes.
 */
export function objectRoot(root: JsonSchema): JsonSchema {
  const { $defs, ...own } = root;
  if (root.type && ![root.type].flat().includes('object')) {
    const properties = { [WRAPPER_FIELD]: own };
    return { type: 'object', properties, required: [WRAPPER_FIELD], ...($defs ? { $defs } : {}) };
  }
  if (!root.$ref && !root.allOf && !root.anyOf && !root.oneOf) {
    return { ...root, type: 'object', properties: root.properties ?? {} };
  }

  const known = new Map<unknown, Fields>();
  const notes: string[] = [];

  function fieldsOf(schema: unknown): Fields {
    const cached = known.get(schema);
    if (cached || !isRecord(schema)) return cached ?? merge([], []);
    known.set(schema, merge([], []));
    const target = typeof schema.$ref === 'string' ? [valueAt(root, pointerKeys(schema.$ref))] : [];
    const parts = [ownFields(schema), ...[...target, ...listOf(schema.allOf)].map(fieldsOf)];
    for (const union of [schema.anyOf, schema.oneOf]) {
      const branches = listOf(union).filter(mayBeObject).map(fieldsOf);
      if (branches.length > 1) notes.push(`Send one of these: ${branches.map(describe).join('; ')}.`);
      const shared = branches[0]?.required.filter((name) => branches.every((b) => b.required.includes(name)));
      parts.push(merge(branches, shared ?? []));
    }
    const fields = merge(parts, [...new Set(parts.flatMap(({ required }) => required))]);
    known.set(schema, fields);
    return fields;
  }

  const { properties, required } = fieldsOf(root);
  const description = [root.description, ...notes].filter(Boolean).join('\n');
  return {
    ...root,
    type: 'object',
    ...(description && { description }),
    properties: Object.fromEntries([...properties].map(([name, schemas]) => [name, anyOf(schemas)])),
    required,
  };
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function mayBeObject(schema: unknown): boolean {
  return isRecord(schema) && [schema.type ?? 'object'].flat().includes('object');
}

function ownFields({ properties = {}, required = [] }: JsonSchema): Fields {
  const entries = Object.entries(properties as JsonSchema);
  return {
    properties: new Map(entries.map(([name, schema]) => [name, new Set([schema])])),
    required: required as string[],
  };
}

function merge(parts: Fields[], required: string[]): Fields {
  const properties: Fields['properties'] = new Map();
  for (const [name, schemas] of parts.flatMap((part) => [...part.properties])) {
    const all = properties.get(name) ?? new Set();
    for (const schema of schemas) all.add(schema);
    properties.set(name, all);
  }
  return { properties, required };
}

function anyOf(schemas: Set<unknown>): unknown {
  const distinct = [...new Map([...schemas].map((schema) => [JSON.stringify(schema), schema])).values()];
  return distinct.length === 1 ? distinct[0] : { anyOf: distinct };
}

/** A branch in a form such as `{ kind: "move", to, force? }`. */
function describe({ properties, required }: Fields): string {
  const fields = [...new Set([...properties.keys(), ...required])].map((name) => {
    const schema = anyOf(properties.get(name) ?? new Set());
    const fixed = valueAt(schema, ['const']);
    const values = fixed === undefined ? listOf(valueAt(schema, ['enum'])) : [fixed];
    const choices = values.map((value) => JSON.stringify(value)).join(' | ');
    return name + (required.includes(name) ? '' : '?') + (choices && `: ${choices}`);
  });
  return `{ ${fields.join(', ')} }`;
}
