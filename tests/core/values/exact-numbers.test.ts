import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callEvent, FINISH, makeTool, setUp } from '../harness';

async function after(...events) {
  const execute = vi.fn();
  const chat = setUp({ tools: [makeTool('get', { parameters: z.object({ id: z.any() }), execute })] });
  await chat.send();
  await chat.respond(...events, FINISH);
  return { ...chat, ran: execute.mock.calls.map(([{ id }]) => id) };
}

test.each(['9007199254740993', '-12345678901234567890', '1e400', '1e-400', '12345678901234.567891'])(
  '%s would be rounded, so it is refused, and the card shows it as written',
  async (number) => {
    const { ran, calls, answers } = await after(callEvent('a', 'get', `{"id":[${number}]}`));
    expect(ran).toEqual([]);
    expect(calls()).toMatchObject([
      { status: 'error', input: { id: [number] }, inputErrors: [{ path: 'id.0' }] },
    ]);
    expect(answers()[0].output).toContain('Send it as text');
  },
);

test.each([
  '9007199254740991',
  '0.1',
  '0.10000000000000001',
  '1.50000000000000000000',
  '6.022e23',
  '"9007199254740993"',
])('%s runs', async (json) =>
  expect((await after(callEvent('a', 'get', `{"id":${json}}`))).ran).toEqual([JSON.parse(json)]),
);

test('a number that a server has parsed is judged by the text that came before it, or else by its size', async () => {
  const relayed = (text) => [
    { type: 'tool_call_start', id: 'a', name: 'get' },
    { type: 'tool_call_delta', id: 'a', delta: text },
    callEvent('a', 'get', JSON.parse(text)),
  ];
  expect((await after(...relayed('{"id":9007199254740993}'))).calls()[0].input).toEqual({
    id: '9007199254740993',
  });
  expect((await after(...relayed('{"id":1e18}'))).ran).toEqual([1e18]);
  expect((await after(callEvent('a', 'get', { id: 2 ** 53 }))).ran).toEqual([]);
});

test("a server's call with such a number is not offered for approval", async () => {
  const { calls } = await after(callEvent('a', 'wipe', '{"id":9007199254740993}'), {
    type: 'approval_request',
    id: 'a',
  });
  expect(calls()).toMatchObject([{ status: 'error', arguments: { id: '9007199254740993' } }]);
});
