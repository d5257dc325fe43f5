import { expect, test } from 'vitest';
import { call, interrupted, say } from '../../support/ag-ui-agent';
import { setUp } from './set-up';

const snapshot = (state: object) => ({ type: 'STATE_SNAPSHOT', snapshot: state });
const patch = (...delta: object[]) => ({ type: 'STATE_DELTA', delta });
const text = (length: number) => 'x'.repeat(length);

const reasoning = (messageId: string, length: number) => [
  { type: 'REASONING_MESSAGE_START', messageId, role: 'reasoning' },
  { type: 'REASONING_MESSAGE_CONTENT', messageId, delta: text(length) },
  { type: 'REASONING_MESSAGE_END', messageId },
];

test.each([
  ['a snapshot', [snapshot({ notes: text(10_000_001) })]],
  ['a patch', [patch({ op: 'add', path: '/notes', value: text(10_000_001) })]],
  [
    'a patch that doubles it forty times',
    [patch(...Array.from({ length: 40 }, (_, index) => ({ op: 'copy', from: '', path: `/${index}` })))],
  ],
])('state that passes its limit by %s is refused, and the last good state stays', async (_, events) => {
  const chat = await setUp([[snapshot({ count: 1 }), ...events], say('m', 'Hello.')]);
  await chat.agent.sendMessage('Go');
  expect(chat.errors()).toEqual([expect.stringMatching(/state .* 10,000,000 characters/)]);
  await chat.agent.sendMessage('Again');
  expect(chat.inputs[1].state).toEqual({ count: 1 });
  expect(chat.answer()).toBe('Hello.');
});

test('a large state that changes in every step is not saved with each, and the last goes back', async () => {
  const steps = Array.from({ length: 10 }, (_, count) => [
    ...say(`m${count}`, 'Working.'),
    patch({ op: 'add', path: '/count', value: count }),
  ]);
  const chat = await setUp([[snapshot({ notes: text(4_000_000) }), ...steps.flat()], say('m', 'Hello.')]);
  await chat.agent.sendMessage('Go');
  expect(JSON.stringify(chat.agent.exportConversation()).length).toBeLessThan(13_000_000);
  await chat.agent.sendMessage('Again');
  expect(chat.errors()).toEqual([]);
  expect([chat.inputs[1].state.count, chat.inputs[1].state.notes.length]).toEqual([9, 4_000_000]);
});

// The blank line that is shown between the two messages counts too.
test.each([
  [999_998, []],
  [999_999, [expect.stringContaining('2,000,000 characters')]],
])('a million characters of reasoning and %i more give the errors %j', async (length, errors) => {
  const chat = await setUp([
    [...reasoning('r1', 1_000_000), ...reasoning('r2', length), ...say('m1', 'Done.')],
    say('m2', 'Hello.'),
  ]);
  await chat.agent.sendMessage('Go');
  await chat.agent.sendMessage('Again');
  expect(chat.errors()).toEqual(errors);
  expect(chat.answer()).toBe('Hello.');
});

test('an agent that meets each denial with another approval gets the message after three', async () => {
  const asks = (id: string) => [
    ...call(id, 'drop_table', { table: id }, `m-${id}`),
    interrupted({
      id,
      reason: 'tool_call',
      toolCallId: id,
      metadata: { agent_framework: { type: 'function_approval_request' } },
    }),
  ];
  const chat = await setUp([...['a', 'b', 'c', 'd'].map(asks), say('m', 'Fine.')]);
  void chat.agent.sendMessage('Go');
  await chat.reaches('approval_requested');
  await chat.agent.sendMessage('Never mind');
  const denial = [{ accepted: false }];
  const payloads = chat.resumes().map((resume) => resume?.map(({ payload }) => payload));
  expect(payloads).toEqual([undefined, denial, denial, denial, undefined]);
  expect(chat.heard().at(-1)).toBe('user: Never mind');
  expect(chat.answer()).toBe('Fine.');
});
