import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { writeJson } from '../../../src/primitives/fields/exact-json';
import { toFields } from '../../../src/primitives/fields/fields';
import { fieldOf, readField, readForm } from '../../../src/primitives/fields/read-form';

const schemaOf = (shape) => z.toJSONSchema(z.object(shape), { io: 'input' });
const fieldFor = (type, value) => toFields(value === undefined ? {} : { a: value }, schemaOf({ a: type }))[0];
const typed = (field, text) => readField(field, { ...field.initial, text });
const tree = z.lazy(() => z.array(tree));

test.each([
  ['text', z.string(), 'x'],
  ['text', z.string().nullish(), undefined],
  ['text', z.string().meta({ id: 'Name' }), 'x'],
  ['number', z.int(), 1],
  ['number', z.number().nullable(), null],
  ['checkbox', z.boolean(), false],
  ['select', z.boolean().optional(), true],
  ['select', z.enum(['a', 'b']), 'a'],
  ['select', z.union([z.literal(1), z.literal('1')]), 1],
  ['list', z.array(z.string()), []],
  ['json', z.array(z.string()), ['a', 1]],
  ['json', z.array(z.string()), Array(51).fill('a')],
  ['json', z.array(z.object({})), []],
  ['json', z.union([z.string(), z.number()]), '1'],
  ['json', z.string(), 'mixed\r\nbreaks\n'],
  ['json', tree, [[]]],
])('gives a %s field (%#)', (kind, type, value) => {
  expect(fieldFor(type, value).kind).toBe(kind);
});

test('an untouched form gives back its input, in order, whatever the schema says', () => {
  const schema = schemaOf({
    text: z.string(),
    count: z.number().default(3),
    flag: z.boolean(),
    pick: z.enum(['a', 'b']).nullish(),
  });
  const key = fc.oneof(fc.constantFrom('text', 'count', 'flag', 'pick', '__proto__', ''), fc.string());
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('', ' ', 'a\r\nb', 'a\rb', '\u202e'));
  fc.assert(
    fc.property(fc.dictionary(key, value), fc.constantFrom(schema, undefined), (input, used) => {
      const read = readForm(input, toFields(input, used), new Map());
      expect(Object.entries(read)).toEqual(Object.entries(input));
    }),
    { seed: 4, numRuns: 300 },
  );
});

test.each([
  [' 1.50 ', 1.5],
  ['-2e3', -2000],
  ['0', 0],
])('reads the number %j', (text, value) => {
  expect(typed(fieldFor(z.number(), 1), text)).toEqual({ value });
});

test.each(['', ' ', '1,5', '0x10', '12abc', 'Infinity', '1e999', '1e-999', '9007199254740993'])(
  'refuses %j, which would run as another number',
  (text) => expect(typed(fieldFor(z.number(), 1), text)).toEqual({ problem: expect.any(String) }),
);

test('JSON is refused where it is broken or would be rounded', () => {
  const field = fieldFor(z.array(z.any()), []);
  expect(typed(field, '[1,')).toEqual({ problem: 'invalidJson' });
  expect(typed(field, '[9007199254740993]')).toEqual({ problem: 'invalidNumber' });
  expect(typed(field, '["9007199254740993"]')).toEqual({ value: ['9007199254740993'] });
});

test('an emptied optional field is left out, and an emptied required text is empty', () => {
  const input = { must: 'x', may: 'y' };
  const fields = toFields(input, schemaOf({ must: z.string(), may: z.string().optional() }));
  const drafts = new Map(fields.map(({ key, initial }) => [key, { ...initial, text: '' }]));
  expect(readForm(input, fields, drafts)).toStrictEqual({ must: '' });
});

test('an edited text keeps its Windows line breaks', () => {
  expect(typed(fieldFor(z.string(), 'a\r\nb'), 'a\nb\nc')).toEqual({ value: 'a\r\nb\r\nc' });
});

test('invisible characters in JSON are written as escapes', () => {
  expect(writeJson(['a\u202eb'])).toBe('["a\\u202eb"]');
});

test('an error goes to the field that its path leads into', () => {
  const fields = toFields({ a: {}, 'a.b': 1, ab: 1 }, undefined);
  const keys = ['a.c', 'a.b', 'ab', 'abc', ''].map((path) => fieldOf({ path, message: '' }, fields)?.key);
  expect(keys).toEqual(['a', 'a.b', 'ab', undefined, undefined]);
});
