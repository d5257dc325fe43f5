import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { z as z3 } from 'zod3';
import { getInputSchema } from '../../../src/core/schema/input-schema';
import { validate } from '../../../src/core/schema/validate';
import { callEvent, FINISH, makeTool, setUp } from '../harness';

const order = (zod) =>
  zod.object({
    id: zod.string(),
    note: zod.string().optional(),
    owner: zod.string().nullable().optional(),
    lines: zod.array(zod.object({ n: zod.number(), tag: zod.string().optional() })).optional(),
  });
const union = (zod) =>
  zod.union([
    zod.object({ kind: zod.literal('a'), x: zod.string().nullable(), y: zod.string().optional() }),
    zod.object({ kind: zod.literal('b'), x: zod.string().optional() }),
  ]);

describe.each([
  ['Zod 4', (make) => make(z)],
  ['Zod 3', (make) => make(z3)],
  ['JSON Schema', (make) => JSON.parse(JSON.stringify(z.toJSONSchema(make(z))))],
])('%s', (_, build) => {
  test.each([
    [
      { id: '[1]', note: null, owner: null },
      { id: '[1]', owner: null },
    ],
    [
      { id: 'a', lines: '[{"n":1,"tag":null}]' },
      { id: 'a', lines: [{ n: 1 }] },
    ],
  ])('repairs %j, and no more of it than it must', async (input, value) => {
    expect(await validate(build(order), input)).toEqual({ value });
  });

  test('keeps a null that only another branch refuses', async () => {
    expect(await validate(build(union), { kind: 'a', x: null, y: null })).toEqual({
      value: { kind: 'a', x: null },
    });
  });

  test.each([
    [{ id: null, note: null }, 'id', /null/],
    [{ id: 'a', lines: '[{"n":9007199254740993}]' }, 'lines', /string/],
    [{ id: 'a', lines: '[],"id":"b"' }, 'lines', /string/],
  ])('refuses %j', async (input, path, message) => {
    expect((await validate(build(order), input)).errors).toMatchObject([
      { path, message: expect.stringMatching(message) },
    ]);
  });

  test('shows and runs the repair after a restore, while the model reads what it wrote', async () => {
    const execute = vi.fn();
    const tools = [makeTool('order', { parameters: build(order), needsApproval: true, execute })];
    const input = { id: 'a', note: null, lines: '[]' };
    const chat = setUp({ tools });
    await chat.send();
    await chat.respond(callEvent('a', 'order', input), FINISH);
    await vi.waitFor(() => expect(chat.statuses()).toEqual(['approval_requested']));

    const restored = setUp({ tools });
    restored.agent.importConversation(JSON.parse(JSON.stringify(chat.agent.exportConversation())));
    expect(restored.calls()[0].arguments).toEqual({ id: 'a', lines: [] });
    restored.agent.approveToolCall(restored.calls()[0].id);
    await vi.waitFor(() => expect(restored.requests).toHaveLength(1));
    expect(execute.mock.calls.map(([args]) => args)).toEqual([{ id: 'a', lines: [] }]);
    expect(restored.requests[0].messages.at(-1).toolCalls[0].input).toEqual(input);
  });
});

describe.each([
  ['Zod 4', z],
  ['Zod 3', z3],
])('%s', (_, zod) => {
  const parameters = zod.object({ at: zod.date(), n: zod.bigint().min(1n).default(2n) });

  test('asks for a date and a big integer in a form that passes', async () => {
    const sent = JSON.parse(JSON.stringify(await getInputSchema({ name: 'tool', parameters })));
    expect(sent.properties.at).toMatchObject({ type: 'string', format: 'date-time' });
    expect(await validate(parameters, { at: '2025-01-02T03:04:05Z', n: '9007199254740993' })).toEqual({
      value: { at: new Date('2025-01-02T03:04:05Z'), n: 9007199254740993n },
    });
  });

  test('refuses a day that does not exist', async () => {
    expect((await validate(parameters, { at: '2025-02-30', n: 1 })).errors).toMatchObject([{ path: 'at' }]);
  });

  test('unwraps the input of a tool that takes a list', async () => {
    expect(await validate(zod.array(zod.string()), { input: ['a'] })).toEqual({ value: ['a'] });
  });
});

test('the whole input may be encoded twice', async () => {
  const chat = setUp({ tools: [makeTool('order', { parameters: order(z) })] });
  await chat.send();
  await chat.respond(callEvent('a', 'order', JSON.stringify('{"id":"a"}')), FINISH);
  await vi.waitFor(() =>
    expect(chat.calls()).toMatchObject([{ status: 'completed', arguments: { id: 'a' } }]),
  );
});

describe('text of the right type is not taken for JSON', () => {
  const input = { s: '{"name":"toolcards"}' };
  const isShort = (value) => typeof value !== 'string' || value.length < 10;
  const foreign = ({ s }) => ({
    issues: [{ path: ['s'], message: typeof s === 'string' ? 'Too long' : 'No text' }],
  });

  test.each([
    ['Zod 4', z.object({ s: z.string().max(10) }), /10 char/],
    ['Zod 3', z3.object({ s: z3.string().max(10) }), /10 char/],
    ['JSON Schema', { type: 'object', properties: { s: { type: 'string', maxLength: 10 } } }, /too long/],
    [
      'a refinement that an object would pass',
      z.object({ s: z.any().refine(isShort, 'Too long') }),
      /Too long/,
    ],
    ['another library', { '~standard': { version: 1, vendor: 'other', validate: foreign } }, /Too long/],
  ])('%s', async (_, schema, message) => {
    expect(await validate(schema, input)).toMatchObject({
      errors: [{ path: 's', message: expect.stringMatching(message) }],
    });
  });
});
