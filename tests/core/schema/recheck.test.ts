import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { Agent } from 'toolcards/core';
import { callEvent, FINISH, makeTool, manualTransport, setUp, tick } from '../harness';

const ANY_AMOUNT = z.object({ amount: z.number() });

async function waitingWhen(before, after, options = {}) {
  const execute = vi.fn();
  const pay = (parameters) => [makeTool('pay', { parameters, execute, needsApproval: true })];
  const chat = setUp({ tools: pay(before), ...options });
  await chat.send();
  await chat.respond(callEvent('a', 'pay', { amount: 500 }), FINISH);
  await vi.waitUntil(() => chat.statuses()[0] === 'approval_requested');
  return { ...chat, execute, changeSchema: () => chat.agent.updateOptions({ tools: pay(after()) }) };
}

test.each([
  ['Zod', ANY_AMOUNT, () => z.object({ amount: z.number().max(100) })],
  ['JSON', { type: 'object' }, () => ({ type: 'object', properties: { amount: { maximum: 100 } } })],
])('a waiting call fails on Allow if its %s schema has come to refuse it', async (_name, before, after) => {
  const chat = await waitingWhen(before, after);
  chat.changeSchema();
  chat.agent.approveToolCall('a');
  await vi.waitFor(() =>
    expect(chat.calls()).toMatchObject([{ status: 'error', inputErrors: [{ path: 'amount' }] }]),
  );
  expect(chat.execute).not.toHaveBeenCalled();
});

test('it asks again if the schema has come to derive other arguments', async () => {
  const chat = await waitingWhen(ANY_AMOUNT, () =>
    z.object({ amount: z.number().transform((euros) => euros * 100) }),
  );
  chat.changeSchema();
  chat.agent.approveToolCall('a');
  await tick();
  expect(chat.calls()).toMatchObject([{ status: 'approval_requested', arguments: { amount: 50_000 } }]);
  expect(chat.execute).not.toHaveBeenCalled();
});

test.each([
  ['refuses it', () => z.object({ amount: z.string() }), 'Invalid arguments'],
  [
    'derives other arguments',
    () => ANY_AMOUNT.extend({ tip: z.number().default(5) }),
    'changed before it could run',
  ],
])(
  'a schema that changes between Allow and the start, and %s, fails the call',
  async (_name, after, error) => {
    const chat = await waitingWhen(ANY_AMOUNT, after, { beforeToolRuns: () => chat.changeSchema() });
    chat.agent.approveToolCall('a');
    await tick();
    expect(chat.calls()[0].error).toContain(error);
    expect(chat.execute).not.toHaveBeenCalled();
  },
);

test('an inline schema with a random default runs what was shown, after one press', async () => {
  const inline = () => ANY_AMOUNT.extend({ key: z.string().default(() => crypto.randomUUID()) });
  const chat = await waitingWhen(inline(), inline, { beforeToolRuns: () => chat.changeSchema() });
  const shown = chat.calls()[0].arguments;
  chat.changeSchema();
  chat.agent.approveToolCall('a');
  await tick();
  expect(chat.execute.mock.calls.map(([args]) => args)).toEqual([shown]);
});

const withParameters = (parameters) => () =>
  new Agent({ transport: manualTransport().transport, tools: [makeTool('count', { parameters })] });

test.each([
  ['fields without z.object', { n: z.number() }],
  ['such a field named like a keyword', { type: z.string() }],
  ['Zod inside a JSON Schema', { type: 'object', properties: { n: z.number() } }],
  ['JSON Schema fields without their object', { n: { type: 'number' } }],
  ['such fields named like keywords', { description: { type: 'string' }, properties: { type: 'array' } }],
  ["a provider's whole tool", { type: 'function', function: { name: 'count' } }],
  ['a sample value', { n: 1 }],
  ['a list', [z.number()]],
  ['a function', () => z.object({})],
  ['text', '{"type":"object"}'],
  [
    "another library's schema",
    new (class Schema {
      type = 'object';
    })(),
  ],
])("parameters that are %s are refused at once, by the tool's name", (_name, parameters) => {
  expect(withParameters(parameters)).toThrow('`parameters` of the tool "count"');
});

test.each([
  {},
  { description: 'Takes nothing' },
  { properties: { type: { type: 'string' } } },
  { type: ['object', 'null'], 'x-vendor': 1 },
  { anyOf: [{ required: ['a'] }] },
  { type: 'object', properties: { inner: z.toJSONSchema(ANY_AMOUNT) } },
])('a JSON Schema is taken (%#)', (parameters) => {
  expect(withParameters(parameters)).not.toThrow();
});

test('after a slow inline schema, each call still sees what the one before it changed', async () => {
  let count = 0;
  const seen = [];
  const render = () => {
    const rendered = count;
    const execute = () => {
      seen.push(rendered);
      count = rendered + 1;
    };
    return [makeTool('add', { parameters: z.object({}).refine(async () => true), execute })];
  };
  const chat = setUp({
    tools: render(),
    beforeToolRuns: () => chat.agent.updateOptions({ tools: render() }),
  });
  await chat.send();
  await chat.respond(callEvent('a', 'add'), callEvent('b', 'add'), callEvent('c', 'add'));
  await chat.respond(FINISH);
  expect(seen).toEqual([0, 1, 2]);
});

test('a cancelled call whose new schema never answers does not hold up the next', async () => {
  const silent = () => ANY_AMOUNT.refine(() => new Promise(() => {}));
  const chat = await waitingWhen(ANY_AMOUNT, silent, { beforeToolRuns: () => chat.changeSchema() });
  chat.agent.approveToolCall('a');
  await tick();
  chat.agent.updateOptions({ beforeToolRuns: undefined, tools: [makeTool('read')] });
  chat.agent.cancelToolCall('a');
  await tick();
  await chat.respond(callEvent('b', 'read'), FINISH);
  expect(chat.statuses()).toEqual(['stopped', 'completed']);
});
