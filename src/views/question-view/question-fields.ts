import type { JsonSchema } from '../../core/tool';
import { isRecord } from '../../core/values/json';
import { readFieldSchema, resolve, type FieldSchema } from '../../primitives/fields/field-schema';
import { toField, type Field } from '../../primitives/fields/fields';
import { humanise } from '../../primitives/value-view/words';

/** More options than this go into a select, unless they have descriptions. */
const MAX_RADIO_CARDS = 7;

function toQuestionField(key: string, label: string, given: FieldSchema, isNeeded: boolean): Field {
  // Pydantic gives every optional field a default of null. A default that is not on offer would be sent unseen.
  const isOffered = given.options?.some(({ value }) => value === given.default) ?? true;
  const schema = { ...given, default: isOffered ? (given.default ?? undefined) : undefined };
  const field = toField(key, schema.title ?? label, schema.default, schema, true, true);
  const isChoice = schema.options !== undefined;
  const isFew = isChoice && field.options.length <= MAX_RADIO_CARDS;
  // An empty box is no answer. Where the key must be there, it is null if the schema takes that.
  const isNullWhenEmpty = isNeeded && schema.nullable && !isChoice;
  const empty = isNullWhenEmpty ? null : isNeeded && field.kind === 'several' ? [] : undefined;
  const { text, picked } = field.initial;
  return {
    ...field,
    isAsked: true,
    kind: isFew ? 'radio' : field.kind,
    required: isNeeded && !isNullWhenEmpty,
    choices: isChoice ? field.choices : [empty],
    initial: { text, picked: picked === undefined ? empty : picked },
  };
}

/** A field for each property of an object's schema, or one field for any other schema. */
export function toQuestionFields(root: JsonSchema, wholeLabel: string): Field[] {
  const { properties, required, default: defaults } = resolve(root, root);
  if (!isRecord(properties)) {
    return [{ ...toQuestionField('', wholeLabel, readFieldSchema(root, root), true), isWhole: true }];
  }
  const keys = Object.keys(properties);
  const labels = humanise(keys);
  return keys.map((key, index) => {
    const schema = readFieldSchema(properties[key], root);
    if (isRecord(defaults) && Object.hasOwn(defaults, key)) schema.default = defaults[key];
    return toQuestionField(
      key,
      labels[index] ?? key,
      schema,
      Array.isArray(required) && required.includes(key),
    );
  });
}
