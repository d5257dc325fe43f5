import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { call, interrupted, result, say } from '../../support/ag-ui-agent';
import { setUp } from './set-up';

const SCHEMA = { type: 'object', properties: { region: { enum: ['eu', 'us'] } }, required: ['region'] };
const ASK = { id: 'i', reason: 'input_required', message: 'Where?', toolCallId: 'a', responseSchema: SCHEMA };
const DEPLOYED = [result('a', 'Deployed'), ...say('m2', 'Done.')];
const CANCELLED = [{ interruptId: 'i', status: 'cancelled' }];
const resolved = (payload: unknown) => [{ interruptId: 'i', status: 'resolved', payload }];

async function asking(fields = {}, options = {}, { name = 'deploy', next = DEPLOYED } = {}) {
  const before = name ? call('a', name, { city: 'Oslo' }, 'm1') : [];
  const chat = await setUp([[...before, interrupted({ ...ASK, ...fields })], next], options);
  const turn = chat.agent.sendMessage('Go');
  await vi.waitFor(() => expect(chat.calls()[0]?.question).toBeDefined(), 20_000);
  return { ...chat, turn };
}

test('a question is on its call’s card, refuses a wrong answer, and sends the right one once', async () => {
  const chat = await asking();
  expect([chat.calls()[0].question, chat.answer()]).toEqual([{ message: 'Where?', schema: SCHEMA }, '']);
  chat.agent.approveToolCall('a');
  chat.agent.answerToolCall('a', { region: 'moon' });
  await vi.waitFor(() => expect(chat.calls()[0].question.errors).toHaveLength(1), 20_000);
  chat.agent.answerToolCall('a', { region: 'eu' });
  await chat.turn;
  await chat.agent.sendMessage('Thanks');
  expect(chat.calls()).toMatchObject([{ result: 'Deployed', answers: [{ value: { region: 'eu' } }] }]);
  expect(chat.resumes()).toEqual([undefined, resolved({ region: 'eu' }), undefined]);
});

test.each([
  [undefined, 'Tomorrow'],
  [{ type: 'number' }, 0],
  [{ properties: { approved: { type: 'boolean' }, code: {} }, required: ['code'] }, { code: 7 }],
  [{ properties: { cancel: { type: 'boolean' } } }, { cancel: false }],
])('a question with no call and the schema %j takes %j after a reload', async (responseSchema, answer) => {
  const first = await asking(
    { responseSchema, toolCallId: undefined },
    {},
    { name: '', next: say('m', 'OK') },
  );
  const chat = first.reopen();
  expect(chat.calls()).toMatchObject([
    { name: 'agent_question', question: { schema: responseSchema ?? { type: 'string' } } },
  ]);
  chat.agent.answerToolCall(chat.calls()[0].id, answer);
  await chat.reaches('completed');
  expect([first.resumes()[1], first.heard()]).toEqual([resolved(answer), ['user: Go']]);
});

test.each([
  ['Skip', 'denied', (agent) => agent.answerToolCall('a')],
  ['Stop', 'stopped', (agent) => agent.stopGeneration()],
  ['a new message', 'stopped', () => {}],
])('%s cancels a question, once', async (_, status, act) => {
  const chat = await asking({}, {}, { next: say('m2', 'Fine.') });
  act(chat.agent);
  if (status === 'denied') await chat.turn;
  await chat.agent.sendMessage('Never mind');
  await chat.agent.sendMessage('More');
  expect([chat.statuses(), chat.resumes().filter(Boolean)]).toEqual([[status], [CANCELLED]]);
});

test('an answer is not sent after the interrupt has expired, nor again after a failure', async () => {
  const expired = await asking({ expiresAt: '2020-01-01T00:00:00Z' }, {}, { next: [] });
  const failing = await asking({}, {}, { next: (() => new Response('', { status: 500 })) as never });
  for (const { agent, turn } of [expired, failing]) {
    agent.answerToolCall('a', { region: 'eu' });
    await turn;
    await agent.sendMessage('More');
  }
  expect([expired.statuses(), expired.resumes()]).toEqual([['error'], [undefined, CANCELLED, undefined]]);
  expect(failing.resumes()).toEqual([undefined, resolved({ region: 'eu' }), CANCELLED]);
});

test('a browser tool that the server asks about is left to the server', async () => {
  const chat = await asking({}, {}, { name: 'get_weather' });
  chat.agent.answerToolCall('a', { region: 'eu' });
  await chat.turn;
  expect([chat.ran, chat.calls()[0].result]).toEqual([[], 'Deployed']);
});

test('a LangGraph interrupt without a schema is an approval, whatever its reason', async () => {
  const fields = { responseSchema: undefined, metadata: { langgraph: { raw: 'Where?' } } };
  const chat = await setUp([[...call('a', 'deploy', {}), interrupted({ ...ASK, ...fields })]]);
  void chat.agent.sendMessage('Go');
  await chat.reaches('approval_requested');
  expect(chat.calls()[0].question).toBeUndefined();
});

describe('readInterrupt', () => {
  const question = {
    schema: { type: 'string' },
    message: 'Which?',
    toAnswer: (to) => ({ to }),
    skipWith: false,
  };

  test.each([
    ['eu', { to: 'eu' }],
    [undefined, false],
  ])('gives the schema and the message, and turns %j into %j', async (answer, payload) => {
    const chat = await asking({}, { readInterrupt: () => question });
    expect(chat.calls()[0].question).toEqual({ message: 'Which?', schema: { type: 'string' } });
    chat.agent.answerToolCall('a', answer);
    await chat.turn;
    expect(chat.resumes()[1]).toEqual(resolved(payload));
  });

  test('that has since become an approval does not take an answer for Allow', async () => {
    const readInterrupt = vi
      .fn()
      .mockReturnValueOnce(question)
      .mockReturnValue({ answer: () => 'yes' });
    const chat = await asking({}, { readInterrupt }, { next: [] });
    chat.agent.answerToolCall('a', 'no');
    await chat.turn;
    expect([chat.statuses(), chat.resumes()[1]]).toEqual([['error'], CANCELLED]);
  });

  test('with a Zod schema is told to convert it', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const chat = await setUp([[interrupted(ASK)]], {
      readInterrupt: () => ({ schema: z.string() as never }),
    });
    void chat.agent.sendMessage('Go');
    await vi.waitFor(() => expect(String(logged.mock.calls[0]?.[1])).toContain('z.toJSONSchema'), 20_000);
    logged.mockRestore();
  });
});
