import { describe, expect, test } from 'vitest';
import { z as zod4 } from 'zod';
import { z as zod3 } from 'zod3';
import { getInputSchema } from '../../../src/core/schema/input-schema';
import { validate } from '../../../src/core/schema/validate';
import { wordIssue } from '../../../src/primitives/fields/word-issue';
import { ENGLISH } from '../../../src/theme/labels/english';

const CASES = [
  ['Fill this in.', (z) => z.object({ a: z.string() }), {}],
  ['Enter a whole number.', (z) => z.number().int(), 1.5],
  ['Enter a number.', (z) => z.number(), {}],
  ['Enter text in quotes.', (z) => z.string(), {}],
  ['Enter a list in square brackets.', (z) => z.array(z.string()), {}],
  ['Enter at least 0.125.', (z) => z.number().min(0.125), 0],
  ['Enter at most -1.', (z) => z.number().max(-1), 0],
  ['Enter more than 2.', (z) => z.number().gt(2), 2],
  ['Enter less than 2.', (z) => z.number().lt(2), 2],
  ['Enter a multiple of 5.', (z) => z.number().multipleOf(5), 2],
  ['Enter at least 2 characters.', (z) => z.string().min(2), 'a'],
  ['Enter at most 1 character.', (z) => z.string().max(1), 'ab'],
  ['Enter at least 1 item.', (z) => z.array(z.string()).min(1), []],
  ['Enter at most 1 item.', (z) => z.array(z.string()).max(1), ['a', 'b']],
  ['Enter an email address.', (z) => z.string().email(), 'a'],
  ['Enter a full web address.', (z) => z.string().url(), 'a'],
  ['Enter a complete date.', (z) => z.string().date(), 'a'],
  ['This is not in the expected format.', (z) => z.string().regex(/b/), 'a'],
  ['This is not in the expected format.', (z) => z.string().uuid(), 'a'],
  ['This value is not accepted.', (z) => z.literal(true), false],
  ['This value is not accepted.', (z) => z.boolean(), {}],
];

async function wordsFor(schema, value, field) {
  await getInputSchema({ name: 'tool', parameters: schema });
  const { errors } = await validate(schema, value);
  return errors.map((error) => wordIssue(error, ENGLISH, field));
}

describe.each([
  ['Zod 4', (make) => make(zod4)],
  ['Zod 3', (make) => make(zod3)],
  ['JSON Schema', (make) => JSON.parse(JSON.stringify(zod4.toJSONSchema(make(zod4))))],
])('%s', (_name, build) => {
  test.each(CASES)('%s', async (expected, make, value) => {
    const words = await wordsFor(build(make), value);
    expect(words).toContain(expected);
    // Zod writes a format as a pattern too, so its JSON Schema has two errors.
    for (const other of words)
      expect([expected, ENGLISH.invalidFormat, ENGLISH.invalidValue]).toContain(other);
  });

  test('checkboxes are chosen, not entered', async () => {
    const schema = build((z) => z.array(z.enum(['a', 'b'])).min(1));
    expect(await wordsFor(schema, [], { kind: 'several' })).toEqual(['Choose at least 1.']);
  });
});

test.each([zod4, zod3])("Zod's own checks have words too (%#)", async (z) => {
  expect(await wordsFor(z.string().length(2), 'a')).toEqual(['Enter exactly 2 characters.']);
  expect(await wordsFor(z.string().startsWith('x'), 'a')).toEqual(['Start with "x".']);
  expect(await wordsFor(z.enum(['x', 'y']), 'a')).toEqual(['Enter one of "x", "y".']);
});

test('a limit is written as it must be typed', () => {
  const issue = { message: '', code: 'minimum', params: { limit: 1500.125 } };
  expect(wordIssue(issue, { ...ENGLISH, locale: 'de' })).toBe('Enter at least 1500,125.');
});

test.each(['Use the full name.', 'Invalid input: this account is frozen', 'Required'])(
  "an app's own message stays: %s",
  async (message) => {
    expect(await wordsFor(zod4.string().min(3, message), 'a')).toEqual([message]);
  },
);
