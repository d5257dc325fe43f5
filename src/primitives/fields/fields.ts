import { isRecord } from '../../core/values/json';
import type { JsonSchema } from '../../core/tool';
import { humanise } from '../value-view/words';
import { fitsDateBox } from './dates';
import { writeJson } from './exact-json';
import { readFieldSchema, resolve, type FieldSchema, type Option } from './field-schema';

/** What a control holds: `text`, or while that is empty, `picked`. Undefined leaves the key out. */
export interface Draft {
  text: string;
  picked: unknown;
  /** A date box is partly filled in, and the browser reports it as empty. */
  isPartial?: boolean;
}

export interface Field extends Pick<FieldSchema, 'description' | 'default'> {
  key: string;
  label: string;
  kind: 'text' | 'number' | 'json' | 'checkbox' | 'select' | 'radio' | 'several' | 'date' | 'date-time';
  options: Option[];
  /** It belongs to a question, which is put in a person's words. An argument is shown exactly. */
  isAsked?: boolean;
  /** It is the whole answer, and its key is no part of that. */
  isWhole?: boolean;
  /** It has to be filled in before the form can be read. */
  required?: boolean;
  /** A select's options, or what an empty text box may mean: unset, null or an empty string. */
  choices: unknown[];
  original: unknown;
  initial: Draft;
}

export interface ControlProps {
  field: Field;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** A text box turns each line break into LF, so it can give back only breaks that are all alike. */
function fitsTextBox(text: string): boolean {
  return !text.includes('\r') || !/[\r\n]/.test(text.replaceAll('\r\n', ''));
}

/** Checkboxes cannot show a list that repeats a value, or has one that is not on offer. */
function fitsCheckboxes(value: unknown, options: Option[]): boolean {
  return (
    Array.isArray(value) && options.filter((option) => value.includes(option.value)).length === value.length
  );
}

function kindOf(schema: FieldSchema, value: unknown, named: boolean): Field['kind'] {
  const { type, options, itemOptions, format, nullable } = schema;
  if (options) return 'select';
  if (itemOptions && (value === undefined || fitsCheckboxes(value, itemOptions))) return 'several';
  const declared = type === 'integer' ? 'number' : type;
  const isBlank = value === undefined || (value === null && nullable);
  const actual = isBlank ? declared : typeof value;
  if (named && actual !== declared) return 'json';
  const isDate = actual === 'string' && (format === 'date' || format === 'date-time');
  if (isDate && (isBlank || fitsDateBox(value as string, format))) return format;
  if (actual === 'string') return isBlank || fitsTextBox(value as string) ? 'text' : 'json';
  return actual === 'number' ? 'number' : 'json';
}

export function toField(
  key: string,
  label: string,
  value: unknown,
  schema: FieldSchema,
  named: boolean,
  optional: boolean,
): Field {
  const kind = kindOf(schema, value, named);
  const listed = schema.options?.map((option) => option.value) ?? [
    ...(schema.nullable ? [null] : []),
    ...(kind === 'text' ? [''] : []),
  ];
  const choices = optional || value === undefined ? [undefined, ...listed] : [...listed];
  if ((kind === 'select' || kind === 'several') && !choices.includes(value)) choices.push(value);
  const isSwitch = choices.length === 2 && choices.every((choice) => typeof choice === 'boolean');
  const options = schema.options ?? schema.itemOptions ?? [];
  // A select has no room for descriptions. Radio cards have none for a value that is not on offer.
  const needsCards =
    kind === 'select' &&
    options.some((option) => option.description) &&
    choices.every((choice) => choice === undefined || listed.includes(choice));
  const isText = kind !== 'json' && typeof value === 'string';
  return {
    key,
    label,
    kind: needsCards ? 'radio' : isSwitch ? 'checkbox' : kind,
    options,
    choices,
    description: schema.description,
    default: schema.default,
    original: value,
    initial: choices.includes(value)
      ? { text: '', picked: value }
      : {
          text: isText ? value.replaceAll('\r\n', '\n') : writeJson(value),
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
