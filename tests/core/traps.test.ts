import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callEvent, FINISH, makeTool, setUp, text, tick } from './harness';

async function begun(fields = {}) {
  const execute = vi.fn((args) => args.id ?? 'ok');
  const chat = setUp({ tools: [makeTool('act', { execute, ...fields })] });
  await chat.send();
  return { ...chat, ran: () => execute.mock.calls.map(([args]) => args) };
}

const start = { type: 'tool_call_start', id: 'a', name: 'act' };
const piece = (delta) => ({ type: 'tool_call_delta', id: 'a', delta });

test('a new message stops a waiting call, answers it, and a late Allow runs nothing', async () => {
  const { agent, send, respond, statuses, answers, ran, requests } = await begun({ needsApproval: true });
  await respond(callEvent('a', 'act'), FINISH);
  await send('Something else');
  agent.approveToolCall('a');
  await tick();
  expect([statuses(), ran(), requests.length]).toEqual([['stopped'], [], 2]);
  expect(answers()).toMatchObject([{ output: expect.stringContaining('did not run') }]);
});

test.each([
  ['approveToolCall', 'rejectToolCall', ['completed', 'denied'], 'a'],
  ['rejectToolCall', 'approveToolCall', ['denied', 'completed'], 'b'],
])('%s and then %s on parallel calls give one request with both answers', async (first, second, told, id) => {
  const { agent, respond, answers, ran, requests } = await begun({ needsApproval: true });
  await respond(callEvent('a', 'act', { id: 'a' }), callEvent('b', 'act', { id: 'b' }), FINISH);
  agent[first]('a');
  await tick();
  expect(requests).toHaveLength(1);
  agent[second]('b');
  await tick();
  expect([requests.length, answers().map((answer) => answer.status), ran()]).toEqual([2, told, [{ id }]]);
});

test.each([
  ['whole', [callEvent('a', 'act', { id: 'x' })]],
  ['in pieces', [start, piece('{"id":"x"}'), { type: 'tool_call', id: 'a', name: 'act' }]],
])('a call delivered twice, %s, runs once', async (_name, events) => {
  const { respond, answers, ran } = await begun();
  await respond(...events, ...events, FINISH);
  expect([answers().length, ran()]).toEqual([1, [{ id: 'x' }]]);
});

test("a call that reuses an old call's id is a call of its own, with its own approval", async () => {
  const { agent, respond, calls, statuses, answers } = await begun({ needsApproval: true });
  await respond(callEvent('a', 'act', { id: 'first' }), FINISH);
  agent.approveToolCall('a');
  await tick();
  await respond(callEvent('a', 'act', { id: 'second' }), FINISH);
  agent.approveToolCall('a');
  expect(statuses()).toEqual(['completed', 'approval_requested']);
  agent.approveToolCall(calls()[1].id);
  await tick();
  expect(answers().map(({ id, output }) => `${id} ${output}`)).toEqual(['a first', 'a second']);
});

test.each([
  ['an empty string', [callEvent('a', 'act', '')]],
  ['an empty piece', [start, piece('')]],
  ['null', [callEvent('a', 'act', 'null')]],
])('a tool without arguments runs when it is sent %s', async (_name, events) => {
  const { respond, ran, answers } = await begun({ parameters: z.object({}) });
  await respond(...events, FINISH);
  expect([ran(), answers()[0].input]).toEqual([[{}], {}]);
});

test.each([
  ['ends the response', (chat) => chat.respond(FINISH), 'error'],
  ['fails the response', (chat) => chat.cut(new Error('Out of tokens')), 'stopped'],
])('a token limit that %s inside an argument runs nothing', async (_name, end, status) => {
  const chat = await begun();
  await chat.respond(start, piece('{"id":"inv_20'));
  await end(chat);
  expect([chat.statuses(), chat.ran(), chat.calls()[0].canRetry]).toEqual([[status], [], undefined]);
  await chat.send('Again');
  expect(chat.answers()).toMatchObject([{ status }]);
  await chat.respond(text('Fine'), FINISH);
  expect(chat.lastMessage().content).toBe('Fine');
});
