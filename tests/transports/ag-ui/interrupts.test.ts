import { expect, test, vi } from 'vitest';
import { call, interrupted, MISSED_TURN, result, say, started, type Run } from '../../support/ag-ui-agent';
import { sse, streamOf } from '../../support/event-stream';
import { setUp } from './set-up';

const DROP = call('a', 'drop_table', { table: 'users' }, 'm1');
const ASK = { id: 'i', reason: 'tool_call', toolCallId: 'a' };
const DROPPED = [result('a', 'Dropped'), ...say('m2', 'Done.')];
const resolved = (payload: unknown, interruptId = 'i') => ({ interruptId, status: 'resolved', payload });
const YES = [resolved({ approved: true })];
const CANCELLED = [{ interruptId: 'i', status: 'cancelled' }];

async function waiting(runs: Run[], interrupt: object = ASK, before: object[] = DROP) {
  const chat = await setUp([[...(before as typeof DROP), interrupted(interrupt)], ...runs]);
  const turn = chat.agent.sendMessage('Go');
  await vi.waitFor(() => expect(chat.statuses()).toContain('approval_requested'), 20_000);
  return { ...chat, turn };
}

test('Allow resumes once, and the result lands on the same card', async () => {
  const chat = await waiting([DROPPED]);
  chat.agent.approveToolCall('a');
  await chat.turn;
  expect(chat.heard().at(-1)).toBe('call a: drop_table {"table":"users"}');
  await chat.agent.sendMessage('Thanks');
  expect(chat.calls()).toMatchObject([{ status: 'completed', result: 'Dropped', runsOn: 'server' }]);
  expect(chat.resumes()).toEqual([undefined, YES, undefined]);
  expect(chat.heard().slice(2)).toEqual(['result a: Dropped', 'assistant: Done.', 'user: Thanks']);
});

test('Deny resolves with its reason, and later requests hold one result', async () => {
  const chat = await waiting([[result('a', 'Refused')]]);
  chat.agent.rejectToolCall('a', { reason: 'In use' });
  await chat.turn;
  await chat.agent.sendMessage('Thanks');
  expect(chat.statuses()).toEqual(['denied']);
  expect(chat.resumes()).toEqual([undefined, [resolved({ approved: false, reason: 'In use' })], undefined]);
  expect(chat.heard().slice(2)).toEqual([
    expect.stringMatching(/^result a: .*declined.*In use/),
    MISSED_TURN,
    'user: Thanks',
  ]);
});

test('several interrupts are answered together, and one that is abandoned is cancelled', async () => {
  const ids = ['a', 'b', 'c'];
  const chat = await setUp([
    [
      ...ids.flatMap((id) => call(id, 'drop_table', { id })),
      interrupted(...ids.map((id) => ({ ...ASK, id, toolCallId: id }))),
    ],
    DROPPED,
  ]);
  const turn = chat.agent.sendMessage('Go');
  await chat.reaches(...ids.map(() => 'approval_requested'));
  chat.agent.approveToolCall('a');
  chat.agent.rejectToolCall('b');
  chat.agent.cancelToolCall('c');
  await turn;
  expect(chat.resumes()).toEqual([
    undefined,
    [
      resolved({ approved: true }, 'a'),
      resolved({ approved: false }, 'b'),
      { interruptId: 'c', status: 'cancelled' },
    ],
  ]);
});

test('a new message cancels an open interrupt, once', async () => {
  const chat = await waiting([]);
  await chat.agent.sendMessage('Never mind');
  await chat.reopen().agent.sendMessage('More');
  expect(chat.resumes()).toEqual([undefined, CANCELLED, undefined]);
  expect(chat.heard()[2]).toMatch(/^result a: .*did not run/);
});

test('an approval survives export and import', async () => {
  const chat = await waiting([DROPPED]);
  const copy = chat.reopen();
  copy.agent.approveToolCall('a');
  await copy.reaches('completed');
  expect(chat.resumes()).toEqual([undefined, YES]);
  expect(chat.inputs[1]?.threadId).toBe(chat.inputs[0]?.threadId);
});

test.each([
  ['an HTTP error', () => new Response('', { status: 500 }), CANCELLED],
  ['a run that never started', () => streamOf([sse({ type: 'RUN_ERROR', message: 'Busy' })]), CANCELLED],
  ['a cut stream', () => streamOf([sse(started)]), undefined],
  ['a failed run', [{ type: 'RUN_ERROR', message: 'Crashed' }], undefined],
])('a yes is not sent again after %s', async (_, failure, next) => {
  const chat = await waiting([failure]);
  chat.agent.approveToolCall('a');
  await chat.turn;
  await chat.agent.retryResponse();
  await chat.agent.sendMessage('More');
  expect(chat.resumes()).toEqual([undefined, YES, next, undefined]);
  expect(chat.heard()[2]).toMatch(/may have taken effect/);
});

test('a yes is not sent again after Stop, nor from a chat saved while it was under way', async () => {
  const chat = await waiting([() => streamOf([], 'hang')]);
  chat.agent.approveToolCall('a');
  await vi.waitFor(() => expect(chat.inputs).toHaveLength(2), 20_000);
  await chat.reopen().agent.sendMessage('More');
  await chat.agent.sendMessage('More');
  expect(chat.resumes()).toEqual([undefined, YES, CANCELLED, CANCELLED]);
});

test('a resumed run may replay the call and ask again under the same id', async () => {
  const chat = await waiting([[...DROP, interrupted(ASK)], DROPPED]);
  chat.agent.approveToolCall('a');
  await chat.reaches('approval_requested');
  chat.agent.approveToolCall('a');
  await chat.turn;
  expect([chat.statuses(), chat.resumes()]).toEqual([['completed'], [undefined, YES, YES]]);
});

test('a browser tool with an interrupt waits, then sends its result with the answer', async () => {
  const chat = await waiting([], ASK, call('a', 'get_weather', { city: 'Oslo' }));
  expect(chat.ran).toEqual([]);
  chat.agent.approveToolCall('a');
  await chat.turn;
  expect([chat.ran, chat.resumes()]).toEqual([['get_weather Oslo'], [undefined, YES]]);
  expect(chat.heard().at(-1)).toMatch(/^result a: .*celsius/);
});

test('an allowed call whose interrupt has expired is cancelled, and its card says so', async () => {
  const chat = await waiting([], { ...ASK, expiresAt: '2020-01-01T00:00:00Z' });
  chat.agent.approveToolCall('a');
  await chat.turn;
  expect(chat.calls()).toMatchObject([{ status: 'error', error: expect.stringContaining('expired') }]);
  expect([chat.resumes()[1], chat.heard()[2]]).toEqual([CANCELLED, expect.stringContaining('expired')]);
});

test('the message of a call’s interrupt is shown, and stays out of the history', async () => {
  const chat = await waiting([DROPPED], { ...ASK, message: 'This removes 400 rows.' });
  expect(chat.answer()).toBe('This removes 400 rows.');
  chat.agent.approveToolCall('a');
  await chat.turn;
  expect([chat.statuses(), chat.heard().length]).toEqual([['completed'], 2]);
});

test('a call that waited beside an interrupt gets its late result on a new card', async () => {
  const chat = await waiting([[result('b', 'Listed'), ...DROPPED]], ASK, [
    ...DROP,
    ...call('b', 'list', {}, 'm1'),
  ]);
  chat.agent.approveToolCall('a');
  await chat.turn;
  expect(chat.heard().join()).not.toContain('result');
  await chat.agent.sendMessage('Thanks');
  expect(chat.statuses()).toEqual(['completed', 'stopped', 'completed']);
  expect(chat.heard().slice(3, -1)).toEqual(['result a: Dropped', 'result b: Listed', 'assistant: Done.']);
});

test('a call that is asked about in a later run shows its own arguments', async () => {
  const second = interrupted({ ...ASK, id: 'j', toolCallId: 'b' });
  const both = [...DROP, ...call('b', 'drop_table', { table: 'logs' }, 'm1')];
  const chat = await waiting([[result('a', 'Dropped'), second], [result('b', 'Gone')]], ASK, both);
  chat.agent.approveToolCall('a');
  await chat.reaches('completed', 'stopped', 'approval_requested');
  const card = chat.calls()[2]!;
  expect(card).toMatchObject({ name: 'drop_table', arguments: { table: 'logs' } });
  chat.agent.approveToolCall(card.id);
  await chat.turn;
  expect([chat.resumes()[2], chat.heard().slice(3)]).toEqual([
    [resolved({ approved: true }, 'j')],
    ['result a: Dropped'],
  ]);
  await chat.agent.sendMessage('Thanks');
  expect(chat.heard().slice(3, -1)).toEqual(['result a: Dropped', 'result b: Gone', MISSED_TURN]);
});

const QUESTION = { id: 'i', reason: 'confirmation', message: 'Publish now?' };

test.each([
  [undefined, { approved: true }],
  [{ type: 'boolean' }, true],
  [
    { type: 'object', properties: { confirmed: { type: 'boolean' } }, required: ['confirmed'] },
    { confirmed: true },
  ],
])('an interrupt without a call has a card, and the schema %j gets %j', async (responseSchema, payload) => {
  const chat = await waiting([say('m', 'Published.')], { ...QUESTION, responseSchema }, []);
  const [card] = chat.calls();
  expect(card).toMatchObject({ name: 'agent_question', arguments: { message: 'Publish now?' } });
  chat.agent.approveToolCall(card!.id);
  await chat.turn;
  expect([chat.statuses(), chat.resumes()[1], chat.heard()]).toEqual([
    ['completed'],
    [resolved(payload)],
    ['user: Go'],
  ]);
});
