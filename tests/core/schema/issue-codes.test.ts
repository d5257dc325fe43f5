import { afterEach, describe, expect, test } from 'vitest';
import { z as zod4 } from 'zod';
import { z as zod3 } from 'zod3';
import { getInputSchema } from '../../../src/core/schema/input-schema';
import { validate } from '../../../src/core/schema/validate';

async function errorOf(parameters, value) {
  await getInputSchema({ name: 'tool', parameters });
  const { errors } = await validate(parameters, value);
  expect(JSON.parse(JSON.stringify(errors))).toStrictEqual(errors);
  return errors[0];
}

const asJsonSchema = (schema) => JSON.parse(JSON.stringify(zod4.toJSONSchema(schema)));

describe.each([
  ['Zod 4', (make) => make(zod4)],
  ['Zod 3', (make) => make(zod3)],
  ['JSON Schema', (make) => asJsonSchema(make(zod4))],
])('a stock message of %s', (_name, build) => {
  test.each([
    ['required', undefined, (z) => z.object({ a: z.string() }), {}],
    ['type', 'string', (z) => z.string(), 1],
    ['minimum', 0.125, (z) => z.number().min(0.125), 0],
    ['exclusiveMaximum', 2, (z) => z.number().lt(2), 2],
    ['minLength', 2, (z) => z.string().min(2), 'a'],
    ['maxItems', 1, (z) => z.array(z.string()).max(1), ['a', 'b']],
    ['enum', '"a", "b"', (z) => z.enum(['a', 'b']), 'c'],
    ['invalid', undefined, (z) => z.object({}).strict(), { a: 1 }],
  ])('has the code %s and the limit %j', async (code, limit, make, value) => {
    const error = await errorOf(build(make), value);
    expect([error.code, error.params?.limit]).toEqual([code, limit]);
  });
});

describe.each([
  ['Zod 4', zod4],
  ['Zod 3', zod3],
])('%s', (_name, z) => {
  test("a date's limit is a date, and a big integer's keeps its digits", async () => {
    const date = z.object({ at: z.date().min(new Date('2030-01-01T00:00:00Z')) });
    expect(await errorOf(date, { at: '2020-01-01T00:00:00Z' })).toMatchObject({
      code: 'minDate',
      params: { limit: '2030-01-01T00:00:00.000Z' },
    });
    expect((await errorOf(z.object({ n: z.bigint().min(2n ** 70n) }), { n: '1' })).params).toEqual({
      limit: String(2n ** 70n),
    });
  });

  test.each([
    'Invalid input: this account is frozen',
    'Required',
    'Too small: expected string to have >=9 characters',
    'String must contain at least 9 character(s)',
  ])("an app's message has no code, however stock it sounds: %s", async (message) => {
    for (const schema of [z.string().min(3, message), z.string().refine(() => false, message)])
      expect(await errorOf(schema, 'a')).toEqual({ path: '', message });
  });
});

describe("an app's message has no code where it comes from", () => {
  afterEach(() => {
    zod4.config({ customError: undefined });
    zod3.setErrorMap(zod3.defaultErrorMap);
  });

  test("a schema's own map", async () => {
    const message = 'Say who gets it.';
    for (const schema of [
      zod4.object({ to: zod4.string({ error: message }) }),
      zod3.object({ to: zod3.string({ required_error: message }) }),
    ])
      expect(await errorOf(schema, {})).toEqual({ path: 'to', message });
  });

  test('a global map', async () => {
    const message = 'Nope.';
    zod4.config({ customError: () => message });
    zod3.setErrorMap(() => ({ message }));
    for (const z of [zod4, zod3])
      expect(await errorOf(z.string().min(3), 'a')).toEqual({ path: '', message });
  });
});
