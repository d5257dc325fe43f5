import { isRecord } from '../../core/values/json';
import type { JsonSchema } from '../../core/tool';
import { humanise } from '../../primitives/value-view/words';
import { writeJson } from './exact-json';
import { readFieldSchema, resolve, type FieldSchema } from './field-schema';

/** What a control holds: `text`, or while that is empty, `picked`. Undefined leaves the key out. */
export interface Draft {
  text: string;
  picked: unknown;
}

export interface Field extends Pick<FieldSchema, 'description' | 'default'> {
  key: string;
  label: string;
  kind: 'text' | 'number' | 'json' | 'checkbox' | 'select';
  /** A select's options, or what an empty text box may mean: unset, null or an empty string. */
  choices: unknown[];
  original: unknown;
  initial: Draft;
}

/** A text box turns each line break into LF, so it can give back only breaks that are all alike. */
function fitsTextBox(text: string): boolean {
  return !text.includes('\r') || !/[\r\n]/.test(text.replaceAll('\r\n', ''));
}

function kindOf({ type, choices, nullable }: FieldSchema, value: unknown, named: boolean): Field['kind'] {
  if (choices) return 'select';
  const declared = type === 'integer' ? 'number' : type;
  const isBlank = value === undefined || (value === null && nullable);
  const actual = isBlank ? declared : typeof value;
  if (named && actual !== declared) return 'json';
  if (actual === 'string') return isBlank || fitsTextBox(value as string) ? 'text' : 'json';
  return actual === 'number' ? 'number' : 'json';
}

function toField(
  key: string,
  label: string,
  value: unknown,
  schema: FieldSchema,
  named: boolean,
  optional: boolean,
): Field {
  const kind = kindOf(schema, value, named);
  const listed = schema.choices ?? [...(schema.nullable ? [null] : []), ...(kind === 'text' ? [''] : [])];
  const choices = optional || value === undefined ? [undefined, ...listed] : [...listed];
  if (kind === 'select' && !choices.includes(value)) choices.push(value);
  const isSwitch = choices.length === 2 && choices.every((choice) => typeof choice === 'boolean');
  return {
    key,
    label,
    kind: isSwitch ? 'checkbox' : kind,
    choices,
    description: schema.description,
    default: schema.default,
    original: value,
    initial: choices.includes(value)
      ? { text: '', picked: value }
      : {
          text: kind === 'text' ? (value as string).replaceAll('\r\n', '\n') : writeJson(value),
          picked: choices[0],
        },
  };
}

/** A field for each property of the schema, then for each further key of the input, judged by its value. */
export function toFields(input: Record<string, unknown>, root: JsonSchema | undefined): Field[] {
  const { properties, required } = resolve(root, root);
  const schemas = new Map(Object.entries(isRecord(properties) ? properties : {}));
  const values = new Map(Object.entries(input));
  const keys = [...new Set([...schemas.keys(), ...values.keys()])];
  const labels = humanise(keys);
  return keys.map((key, index) => {
    const value = values.get(key);
    const named = schemas.has(key);
    const schema = readFieldSchema(
      schemas.get(key) ?? (typeof value === 'boolean' && { type: 'boolean' }),
      root,
    );
    const optional = isRecord(properties) && !(Array.isArray(required) && required.includes(key));
    return toField(key, labels[index] ?? key, value, schema, named, optional);
  });
}
