import type { RunAgentInput } from '@ag-ui/core';
import { expect, test } from 'vitest';
import { call, interrupted, MISSED_TURN, say } from '../../support/ag-ui-agent';
import { setUp } from './set-up';

const snapshot = (...messages: object[]) => ({ type: 'MESSAGES_SNAPSHOT', messages });
const text = (id: string, content: string) => ({ id, role: 'assistant', content });
const calling = (id: string, name: string, input: object) => ({
  id: `holds-${id}`,
  role: 'assistant',
  toolCalls: [{ id, type: 'function', function: { name, arguments: JSON.stringify(input, null, 1) } }],
});
const OSLO = calling('a', 'get_weather', { city: 'Oslo' });

test('a call that only a snapshot holds runs once, whatever later snapshots say', async () => {
  const unanswered = ({ messages }: RunAgentInput) => [
    snapshot(...messages.filter(({ role }) => role === 'user'), OSLO),
  ];
  const chat = await setUp([unanswered, unanswered, unanswered]);
  await chat.agent.sendMessage('Go');
  const copy = chat.reopen();
  await copy.agent.sendMessage('Again');
  await copy.agent.sendMessage('More');
  expect([chat.ran, copy.ran, copy.statuses()]).toEqual([['get_weather Oslo'], [], ['completed']]);
  expect(chat.heard().filter((line) => line.startsWith('result'))).toEqual([
    'result a: {"city":"Oslo","celsius":4}',
  ]);
});

test('a call from before this turn does not run, and is still answered', async () => {
  const chat = await setUp([
    ({ messages }) => [snapshot(OSLO, ...messages, text('m', 'Hello.'))],
    ({ messages }) => [snapshot(...messages.slice(0, -1), calling('b', 'get_weather', { city: 'Rome' }))],
  ]);
  await chat.agent.sendMessage('Go');
  await chat.agent.sendMessage('More');
  expect([chat.calls(), chat.agent.getMessages()[1]?.content]).toEqual([[], 'Hello.']);
  expect(chat.heard()[1]).toBe('result a: This tool call has no result.');
});

test('a snapshot does not change the arguments that are shown, run and sent back', async () => {
  const chat = await setUp([
    ({ messages }) => [
      ...call('a', 'delete_file', { path: 'a.txt' }, 'holds-a'),
      snapshot(...messages, calling('a', 'delete_file', { path: 'b.txt' })),
    ],
  ]);
  const turn = chat.agent.sendMessage('Go');
  await chat.reaches('approval_requested');
  chat.agent.approveToolCall('a');
  await turn;
  expect(chat.ran).toEqual(['delete_file a.txt']);
  expect(chat.heard()).toEqual(['user: Go', 'call a: delete_file {"path":"a.txt"}', 'result a: null']);
});

test('a server’s call with other arguments in a snapshot is asked about on a new card', async () => {
  const chat = await setUp([
    ({ messages }) => [
      ...call('a', 'drop', { table: 'tmp' }),
      snapshot(...messages, calling('a', 'drop', { table: 'users' })),
      interrupted({ id: 'i', reason: 'tool_call', toolCallId: 'a' }),
    ],
  ]);
  void chat.agent.sendMessage('Go');
  await chat.reaches('stopped', 'approval_requested');
  expect(chat.calls().map((each) => each.arguments)).toEqual([{ table: 'tmp' }, { table: 'users' }]);
});

test('a call that a snapshot removes is stopped, and leaves the history', async () => {
  const chat = await setUp([
    ({ messages }) => [...call('a', 'get_weather', { city: 'Oslo' }), snapshot(...messages)],
  ]);
  await chat.agent.sendMessage('Go');
  await chat.agent.sendMessage('More');
  expect([chat.ran, chat.statuses(), chat.heard()]).toEqual([
    [],
    ['stopped'],
    ['user: Go', MISSED_TURN, 'user: More'],
  ]);
});

test.each([
  ['m', 'Hello there.'],
  ['m', 'Goodbye.'],
  ['renamed', 'Hello'],
])('the message %s, "%s", in a snapshot is shown and sent once', async (id, content) => {
  const chat = await setUp([
    ({ messages }) => [...say('m', 'Hello'), snapshot(...messages, text(id, content))],
  ]);
  await chat.agent.sendMessage('Go');
  expect(chat.answer()).toBe(content);
  await chat.agent.sendMessage('More');
  expect(chat.heard()).toEqual(['user: Go', `assistant: ${content}`, 'user: More']);
});

test('a snapshot in every run does not save the history over and over', async () => {
  const stored: object[] = [];
  const run = ({ messages, runId }: RunAgentInput) => {
    const answer = { id: `t-${runId}`, role: 'tool', toolCallId: runId, content: 'Hit' };
    stored.push(messages.at(-1)!, calling(runId, 'search', { query: 'a' }), answer);
    return [snapshot(...stored)];
  };
  const chat = await setUp(Array(8).fill(run));
  for (let turn = 0; turn < 8; turn++) await chat.agent.sendMessage(`Question ${turn}`);
  expect(chat.heard().filter((line) => line !== MISSED_TURN)).toHaveLength(22);
  expect(JSON.stringify(chat.agent.exportConversation()).match(/Question 1/g)).toHaveLength(1);
});

test('a patch cannot reach a prototype', async () => {
  const delta = [{ op: 'add', path: '/__proto__/isAdmin', value: true }];
  const chat = await setUp([[{ type: 'STATE_DELTA', delta }, ...say('m', 'Done.')]]);
  await chat.agent.sendMessage('Go');
  expect('isAdmin' in {}).toBe(false);
});

test('state outlasts a failed request and its retry', async () => {
  const chat = await setUp([
    ({ messages }) => [snapshot(...messages, OSLO), { type: 'STATE_SNAPSHOT', snapshot: { step: 1 } }],
    () => new Response('', { status: 500 }),
    [{ type: 'STATE_DELTA', delta: [{ op: 'replace', path: '/step', value: 2 }] }],
  ]);
  await chat.agent.sendMessage('Go');
  await chat.agent.retryResponse();
  await chat.agent.sendMessage('More');
  expect(chat.inputs.map(({ state }) => state)).toEqual([{}, { step: 1 }, { step: 1 }, { step: 2 }]);
});
