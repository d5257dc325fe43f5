import { expect, test } from 'vitest';
import { call, interrupted, result, say } from '../../support/ag-ui-agent';
import { setUp } from './set-up';

const DROP = call('a', 'drop_table', { table: 'users' }, 'm1');
const ASK = { id: 'i', reason: 'tool_call', toolCallId: 'a' };

test('a message cancels an interrupt in the same run and on the same thread', async () => {
  const chat = await setUp([[...DROP, interrupted(ASK)], say('m2', 'Fine.')]);
  void chat.agent.sendMessage('Go');
  await chat.reaches('approval_requested');
  await chat.agent.sendMessage('Never mind');
  expect(chat.resumes()).toEqual([undefined, [{ interruptId: 'i', status: 'cancelled' }]]);
  expect(chat.heard().at(-1)).toBe('user: Never mind');
  expect(chat.inputs[1].threadId).toBe(chat.inputs[0].threadId);
});

test('a result that Mastra would mean as a failure is data', async () => {
  const chat = await setUp([[...DROP, result('a', '{"error":"none"}'), ...say('m2', 'Done.')]]);
  await chat.agent.sendMessage('Go');
  expect(chat.calls()).toMatchObject([{ status: 'completed', result: { error: 'none' } }]);
});

test('a tool called confirm_changes has its card', async () => {
  const chat = await setUp([[...call('a', 'confirm_changes', { function_call_id: 'b' }), result('a', 'OK')]]);
  await chat.agent.sendMessage('Go');
  expect(chat.calls()).toMatchObject([{ name: 'confirm_changes', status: 'completed' }]);
});

test.each([
  ['approveToolCall', { choice: 'go' }],
  ['rejectToolCall', { choice: 'halt' }],
])('readInterrupt lets %s answer a schema that the transport cannot', async (decide, payload) => {
  const responseSchema = { properties: { choice: { enum: ['go', 'halt'] } }, required: ['choice'] };
  const chat = await setUp(
    [
      [...DROP, interrupted({ ...ASK, responseSchema })],
      [result('a', 'Heard'), ...say('m2', 'Done.')],
    ],
    { readInterrupt: () => ({ answer: ({ approved }) => ({ choice: approved ? 'go' : 'halt' }) }) },
  );
  const turn = chat.agent.sendMessage('Go');
  await chat.reaches('approval_requested');
  chat.agent[decide]('a');
  await turn;
  expect(chat.resumes()).toEqual([undefined, [{ interruptId: 'i', status: 'resolved', payload }]]);
});
