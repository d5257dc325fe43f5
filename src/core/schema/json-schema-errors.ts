import { Validator, type OutputUnit, type Schema, type SchemaDraft } from '@cfworker/json-schema';
import type { InputError } from '../call/display';

const validators = new WeakMap<object, Validator>();

// These only say that something inside failed, which has an entry of its own.
const WRAPPERS = new Set(
  'properties patternProperties additionalProperties unevaluatedProperties items prefixItems additionalItems unevaluatedItems allOf if $ref'.split(
    ' ',
  ),
);

export function findErrors(schema: object, input: unknown): InputError[] {
  const { errors } = getValidator(schema).validate(input);
  const causes = errors.filter(({ keyword }) => !WRAPPERS.has(keyword));
  const explained = new Set(causes.filter((unit) => !isExtraField(unit)).flatMap(pathsDownTo));
  // The validator also calls a known field extra when its value is wrong.
  const real = causes.filter((unit) => !isExtraField(unit) || !explained.has(unit.instanceLocation));
  return (real.length > 0 ? real : errors).map(toInputError);
}

function getValidator(schema: object): Validator {
  let validator = validators.get(schema);
  if (!validator) {
    // The validator writes to the schema it is given.
    const copy = JSON.parse(JSON.stringify(schema)) as Schema;
    validator = new Validator(copy, draftOf(copy), false);
    validators.set(schema, validator);
  }
  return validator;
}

function draftOf({ $schema = '' }: Schema): SchemaDraft {
  if ($schema.includes('draft-04')) return '4';
  return /draft-0[67]/.test($schema) ? '7' : '2020-12';
}

function isExtraField({ keyword }: OutputUnit): boolean {
  return keyword === 'false';
}

function pathsDownTo({ instanceLocation }: OutputUnit): string[] {
  return instanceLocation.split('/').map((_, index, keys) => keys.slice(0, index + 1).join('/'));
}

function toInputError(unit: OutputUnit): InputError {
  const keys = unit.instanceLocation
    .split('/')
    .slice(1)
    .map((key) => decodeURI(key).replaceAll('~1', '/').replaceAll('~0', '~'));
  const missing = unit.keyword === 'required' ? /"(.*)"/s.exec(unit.error)?.[1] : undefined;
  if (missing !== undefined) return { path: [...keys, missing].join('.'), message: 'Required' };
  return { path: keys.join('.'), message: isExtraField(unit) ? 'Not allowed' : inPlainWords(unit.error) };
}

function inPlainWords(message: string): string {
  return message
    .replace(/^Instance does not match any of \[(.*)\]\.$/s, 'Expected one of $1')
    .replace(/^Instance type "(.*?)" is invalid\. Expected (.*)\.$/s, 'Expected $2, received "$1"')
    .replace(/^Instance/, 'The value');
}
