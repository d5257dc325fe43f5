import { expect, test, vi } from 'vitest';
import { callEvent, FINISH, makeTool, setUp } from '../harness';

const inPieces = (json) => [
  { type: 'tool_call_start', id: 'a', name: 'act' },
  { type: 'tool_call_delta', id: 'a', delta: json },
  { type: 'tool_call', id: 'a', name: 'act' },
];

async function after(...events) {
  const execute = vi.fn(({ id }) => id);
  const chat = setUp({ tools: [makeTool('act', { execute })] });
  await chat.send();
  await chat.respond(...events, FINISH);
  return { ...chat, ran: execute.mock.calls.map(([{ id }]) => id) };
}

test.each([
  ['whole', [callEvent('a', 'act', { id: 'x' }), callEvent('a', 'act', { id: 'y' })]],
  ['in pieces', [...inPieces('{"id":"x"}'), ...inPieces('{"id":"y"}')]],
])('two calls with one id and different input, %s, are two calls with two ids', async (_name, events) => {
  const { ran, answers } = await after(...events, callEvent('a', 'act', { id: 'x' }));
  expect([ran, answers().map(({ output }) => output)]).toEqual([
    ['x', 'y'],
    ['x', 'y'],
  ]);
  expect(answers().map(({ id }) => id)).toEqual(['a', expect.stringMatching(/^call_\w{32}$/)]);
});

test('input that differs only in spacing and the order of keys is the same call', async () => {
  expect((await after(...inPieces('{"id":"x","n":1}'), ...inPieces('{ "n": 1.0, "id": "x" }'))).ran).toEqual([
    'x',
  ]);
});

test("a server's calls that share an id get their outcomes and echoes in order", async () => {
  const call = (id) => ({ ...callEvent('a', 'find', { id }), runsOn: 'server' });
  const outcome = (result) => [
    { type: 'tool_result', id: 'a', result },
    { type: 'echo', id: 'a', data: { result } },
  ];
  const { answers } = await after(call('x'), call('y'), ...outcome('for x'), ...outcome('for y'));
  expect(answers()).toMatchObject([
    { input: { id: 'x' }, output: 'for x', echo: { result: 'for x' } },
    { input: { id: 'y' }, output: 'for y', echo: { result: 'for y' } },
  ]);
});

test("an event of an unknown type is ignored, even with a call's id", async () => {
  const [start, ...rest] = inPieces('{"id":"x"}');
  expect((await after(start, { type: 'tool_hint', id: 'a' }, ...rest)).ran).toEqual(['x']);
});

test("a call's result does not cut short the arguments of the next call with its id", async () => {
  const chat = setUp();
  await chat.send();
  await chat.respond(
    { ...callEvent('a', 'find', { q: 'one' }), runsOn: 'server' },
    { type: 'tool_call_start', id: 'a', name: 'find' },
    { type: 'tool_call_delta', id: 'a', delta: '{"q":"t' },
    { type: 'tool_result', id: 'a', result: 1 },
    { type: 'tool_call_delta', id: 'a', delta: 'wo"}' },
    { ...callEvent('a', 'find', { q: 'two' }), runsOn: 'server' },
    { type: 'tool_result', id: 'a', result: 2 },
    FINISH,
  );
  expect(chat.calls().map((call) => [call.arguments, call.result])).toEqual([
    [{ q: 'one' }, 1],
    [{ q: 'two' }, 2],
  ]);
});
