import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { awkwardValue } from '../../src/storybook/awkward';

const parameters = z.object({
  to: z.array(z.email()).min(1).max(5),
  subject: z.string().min(1).max(40),
  body: z.string(),
  link: z.url().optional(),
  priority: z.enum(['low', 'high']),
  order: z.string().regex(/^A-\d+$/),
  copies: z.number().int().min(1).max(99),
  target: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('team'), name: z.string() }),
    z.object({ kind: z.literal('all') }),
  ]),
});
const schema = z.toJSONSchema(parameters, { io: 'input' });
const args = Object.freeze({
  to: ['billing@example.com'],
  subject: 'Invoice',
  body: 'Hello',
  link: 'https://example.com/a',
  priority: 'low',
  order: 'A-1042',
  copies: 3,
  target: { kind: 'team', name: 'Ops' },
});

describe.each(['long', 'empty', 'rtl', 'hidden'])('%s', (kind) => {
  test('differs, passes the schema, and is the same each time', () => {
    const value = awkwardValue(args, kind, schema);
    expect(value).not.toEqual(args);
    expect(parameters.safeParse(value).error).toBeUndefined();
    expect(value).toMatchObject({ priority: 'low', order: 'A-1042', target: { kind: 'team' } });
    expect(awkwardValue(args, kind, schema)).toEqual(value);
  });

  test('leaves the dates, addresses, codes and instances of a result alone', () => {
    const formal = {
      at: '2027-01-02T09:00:00Z',
      url: 'https://example.com',
      in: 'EUR',
      state: 'in_progress',
      day: new Date(0),
    };
    const value = awkwardValue({ ...formal, note: 'Paid' }, kind);
    expect(value).toMatchObject(formal);
    expect(value.note).not.toBe('Paid');
  });
});

test('long goes up to each limit', () => {
  const { to, subject, body, copies } = awkwardValue(args, 'long', schema);
  expect([to.length, new Set(to).size, subject.length, copies]).toEqual([5, 5, 40, 99]);
  expect(to[0].length).toBeGreaterThan(60);
  expect(body).toMatch(/\S{70}/);
});

test('empty drops what is optional, and goes down to each limit', () => {
  expect(awkwardValue(args, 'empty', schema)).toEqual({
    ...args,
    link: undefined,
    subject: 'I',
    body: '',
    copies: 1,
    target: { kind: 'team', name: '' },
  });
  expect(awkwardValue({ rows: [{ a: 1 }], name: 'Ann' }, 'empty')).toEqual({ rows: [], name: '' });
});

test('hidden keeps every visible character', () => {
  for (const text of ['a', 'ab', 'abcd', 'invoice.pdf'])
    expect(
      awkwardValue(text, 'hidden')
        .split(/\u200B|\u202E/)
        .join(''),
    ).toBe(text);
  expect(awkwardValue('invoice.pdf', 'hidden')).toBe('i\u200Bnvoice.\u202Epdf');
});

test('hidden does not cut a text down to a part with nothing hidden in it', () => {
  const digits = { properties: { amount: { type: 'string', pattern: '^\\d+$', minLength: 1 } } };
  expect(awkwardValue({ amount: '1249' }, 'hidden', digits)).toEqual({ amount: '1249' });
});
