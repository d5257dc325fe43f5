import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { check, validate } from '../../../src/core/schema/validate';

const $defs = { Size: { type: 'integer', minimum: 1 }, Loop: { allOf: [{ $ref: '#/$defs/Loop' }] } };
const around = (x) => ({ type: 'object', properties: { x }, required: ['x'], $defs });
const passes = async (schema, x) => !(await validate(around(schema), { x })).errors;
const many = Array.from({ length: 200_000 }, (_, index) => `item ${index}`);

// Each row has a schema, a value that its author means to take, and one that they mean to refuse.
test.each([
  ['OpenAPI nullable', { type: 'string', nullable: true }, null, 1],
  ['a nullable enum', { type: 'string', enum: ['a'], 'x-nullable': true }, null, 'b'],
  ['a nullable reference', { allOf: [{ $ref: '#/$defs/Size' }], nullable: true }, null, 0],
  ['a reference to components that were moved', { $ref: '#/components/schemas/Size' }, 1, 0],
  [
    'Pydantic definitions inside a field',
    { items: { $ref: '#/$defs/A' }, $defs: { A: { const: 1 } } },
    [1],
    [2],
  ],
  [
    'a reference to an id',
    { items: { $ref: 'Pet' }, definitions: { p: { $id: 'Pet', const: 1 } } },
    [1],
    [2],
  ],
  ['a dangling reference', { type: 'object', $ref: 'other.json#/Gone' }, {}, 1],
  ['a dangling reference under not', { type: 'string', not: { $ref: '#/gone' } }, 'a', 1],
  ['a dangling reference in oneOf', { type: 'string', oneOf: [{ $ref: '#/gone' }, { const: 'a' }] }, 'a', 1],
  ['a reference to itself', { type: 'string', $ref: '#/$defs/Loop' }, 'a', 1],
  ['a repeated id', { properties: { a: { $id: 'same', type: 'string' }, b: { $id: 'same' } } }, {}, { a: 1 }],
  [
    'overlapping branches with a discriminator',
    { discriminator: {}, oneOf: [{ minimum: 0 }, { minimum: 1 }] },
    2,
    -1,
  ],
  ['a draft 4 bound', { minimum: 0, exclusiveMinimum: true }, 0.5, 0],
  ['a draft 4 bound that is off', { maximum: 5, exclusiveMaximum: false }, 5, 6],
  ['a draft 7 tuple', { items: [{ type: 'string' }], additionalItems: false }, ['a'], ['a', 'b']],
  ['draft 7 dependencies', { dependencies: { a: ['b'] } }, { a: 1, b: 1 }, { a: 1 }],
  ['draft 3 required', { properties: { a: { required: true } } }, { a: 1 }, {}],
  ['nil values from Go', { type: 'object', properties: null, required: null, enum: null }, {}, 1],
  ['numbers as text', { type: 'integer', enum: ['1', '9'], maximum: '5' }, 1, 9],
  ['a type in capitals', { type: 'STRING' }, 'a', 1],
  ['a Kubernetes port', { type: 'string', format: 'int-or-string' }, 80, true],
  ['a day', { format: 'date' }, '2024-02-29', '2024-02-30'],
  ['a Python type', { type: 'int' }, 1, 'a'],
  ['an unknown type', { type: 'file', maxLength: 1 }, 'a', 'ab'],
  ['a loose character class', { pattern: '^[\\w-.]+$' }, 'a-b.c', 'a b'],
  ['a needless escape', { pattern: '^\\d\\-\\_$' }, '1-_', '1'],
  ['an inline flag', { pattern: '(?i)^abc$' }, 'ABC', 'abd'],
  ['a Python pattern', { pattern: '\\A(?P<n>\\d+)\\Z' }, '12', 'A12Z'],
  ['a POSIX class', { pattern: '^[[:alpha:]]+$' }, 'ab', 'a1'],
  ['a look-ahead', { pattern: '^(?=.*\\d).{4,}$' }, 'abc1', 'abcd'],
  ['a pattern that backtracks', { pattern: '^(a+)+$' }, 'aaa', `${'a'.repeat(5000)}!`],
  [
    'a text that is too long to check',
    { pattern: '^(?:ls|cat)(?: \\w+)*$' },
    'ls a',
    `rm${' a'.repeat(60_000)}`,
  ],
  ['an unreadable pattern under not', { type: 'string', not: { pattern: '(' } }, 'a', 1],
  [
    'unreadable field patterns',
    { type: 'object', patternProperties: { '(': {} }, additionalProperties: false },
    { a: 1 },
    1,
  ],
  ['an internal URL', { format: 'url' }, 'http://internalbillingservicestaging:8080/', 'nope'],
  ['an email', { format: 'email' }, 'josé@localhost', 'nope'],
  ['a time with no zone', { format: 'date-time' }, '2025-01-02T03:04:05', 'tomorrow'],
  ['a long list', { uniqueItems: true }, many, [...many, 'item 199999']],
  [
    'an optional set',
    { anyOf: [{ type: 'array', uniqueItems: true }, { type: 'null' }] },
    [1, '1'],
    [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
  ],
  ['very many errors', { items: { type: 'number' } }, [], many],
  [
    'half an emoji in a key',
    { additionalProperties: { type: 'number' } },
    { '\ud83d': 1 },
    { '\ud83d': 'a' },
  ],
])('%s', async (_, schema, good, bad) => {
  expect([await passes(schema, good), await passes(schema, bad)]).toEqual([true, false]);
});

describe.each([
  [
    'JSON Schema',
    { properties: { n: { $ref: '#/$defs/Size' }, s: { maxLength: 2 }, e: { format: 'email' } }, $defs },
  ],
  ['Zod', z.object({ n: z.number().min(1), s: z.string().max(2), e: z.email() })],
])('%s', (_, schema) => {
  test('keeps the keyword and the limit of each issue', async () => {
    expect((await check(schema, { n: 0, s: 'abc', e: 'nope' })).issues).toMatchObject([
      { keys: ['n'], keyword: 'minimum', limit: 1 },
      { keys: ['s'], keyword: 'maxLength', limit: 2 },
      { keys: ['e'], keyword: 'format', limit: 'email' },
    ]);
  });
});
