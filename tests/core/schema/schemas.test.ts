import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { z as z3 } from 'zod3';
import { validate } from '../../../src/core/schema/validate';
import { callEvent, FINISH, makeTool, setUp } from '../harness';

const schemas = {
  'Zod 4': z.object({ query: z.string().describe('What to find'), limit: z.number().default(5) }),
  'Zod 3': z3.object({ query: z3.string().describe('What to find'), limit: z3.number().default(5) }),
  'Zod Mini': mini.object({
    query: mini.string().register(mini.globalRegistry, { description: 'What to find' }),
    limit: mini._default(mini.number(), 5),
  }),
  'JSON Schema': Object.freeze({
    type: 'object',
    properties: { query: { type: 'string', description: 'What to find' }, limit: { type: 'number' } },
    required: ['query'],
  }),
};

describe.each(Object.entries(schemas))('%s', (kind, parameters) => {
  test('gives the model the input side, and validates before anything runs', async () => {
    const execute = vi.fn();
    const chat = setUp({ tools: [makeTool('find', { parameters, execute })] });
    await chat.send();
    expect(chat.requests[0].tools[0].parameters).toMatchObject({
      type: 'object',
      properties: { query: { type: 'string', description: 'What to find' } },
      required: ['query'],
    });

    await chat.respond(
      callEvent('a', 'find', { query: 'x' }),
      callEvent('b', 'find', { limit: 'many' }),
      FINISH,
    );
    await vi.waitFor(() => expect(chat.statuses()).toEqual(['completed', 'error']));
    expect(execute.mock.calls.map(([args]) => args)).toEqual([
      kind === 'JSON Schema' ? { query: 'x' } : { query: 'x', limit: 5 },
    ]);
    expect(chat.calls()[1].inputErrors.map((error) => error.path)).toEqual(['query', 'limit']);
  });
});

test('JSON Schema errors name each wrong field once', async () => {
  const schema = {
    type: 'object',
    properties: { 'a/b ü': { type: 'array', items: { type: 'number' } } },
    additionalProperties: false,
  };
  const { errors } = await validate(schema, { 'a/b ü': [1, 'x'], extra: 1 });
  expect(errors).toEqual([
    {
      path: 'a/b ü.1',
      message: 'Expected "number", received "string"',
      code: 'type',
      params: { limit: 'number' },
    },
    { path: 'extra', message: 'Not allowed', code: 'invalid' },
  ]);
});

test('a refinement may be asynchronous, or throw', async () => {
  const slow = z.object({ id: z.string().refine(async (id) => id === 'known', 'Unknown id') });
  expect(await validate(slow, { id: 'x' })).toEqual({ errors: [{ path: 'id', message: 'Unknown id' }] });
  const broken = z.object({ id: z.string().transform((id) => BigInt(id)) });
  expect((await validate(broken, { id: 'x' })).errors[0].message).toContain('BigInt');
});

test('a schema that gives no JSON Schema fails the request with the name of its tool', async () => {
  const parameters = { '~standard': { version: 1, vendor: 'other', validate: (value) => ({ value }) } };
  const chat = setUp({ tools: [makeTool('odd', { parameters })] });
  await chat.agent.sendMessage('Go');
  expect(chat.lastMessage()).toMatchObject({ isError: true, content: expect.stringMatching(/"odd".*other/) });
});
