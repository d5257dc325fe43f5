import { askUserTool } from 'toolcards/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callEvent, FINISH, setUp, tick } from '../harness';
import { atWork } from './at-work';

afterEach(() => vi.useRealTimers());

async function asking(options, fields = {}) {
  const chat = await atWork(fields);
  const answer = chat.handle.ask({ message: 'Which?', ...options });
  await vi.waitUntil(() => chat.call().question);
  return { ...chat, answer };
}

test('a question has a JSON Schema, gives the validated answer, and leaves a receipt that is saved', async () => {
  const chat = await asking({ schema: z.object({ count: z.number().default(2), name: z.string().trim() }) });
  expect(chat.call()).toMatchObject({
    status: 'executing',
    question: { message: 'Which?', schema: { type: 'object' } },
  });
  chat.agent.answerToolCall('a', { name: ' Ada ' });
  expect(await chat.answer).toEqual({ count: 2, name: 'Ada' });
  expect(chat.call().question).toBeUndefined();
  chat.agent.importConversation(chat.agent.exportConversation());
  expect(chat.call().answers).toMatchObject([{ message: 'Which?', value: { name: ' Ada ' } }]);
  expect(chat.events.map(({ type }) => type)).not.toContain('tool_approved');
});

test.each([
  ['Zod', z.number().max(5)],
  ['JSON Schema', { type: 'number', maximum: 5 }],
])('an answer that %s refuses leaves the question open, with errors', async (_name, schema) => {
  const chat = await asking({ schema });
  chat.agent.answerToolCall('a', 9);
  await vi.waitFor(() => expect(chat.call().question.errors).toHaveLength(1));
  chat.agent.answerToolCall('a', 0);
  expect(await chat.answer).toBe(0);
});

test('no is an answer, and no value is Skip', async () => {
  const [no, skip] = [await asking({ schema: z.boolean() }), await asking({ schema: z.boolean() })];
  no.agent.answerToolCall('a', false);
  skip.agent.answerToolCall('a');
  expect([await no.answer, await skip.answer]).toEqual([false, undefined]);
  expect(skip.call().answers[0]).not.toHaveProperty('value');
});

test('Allow and Deny do not answer a question', async () => {
  const chat = await asking({ schema: z.boolean() });
  chat.agent.approveToolCall('a');
  chat.agent.rejectToolCall('a');
  expect(chat.call()).toMatchObject({ status: 'executing', question: { message: 'Which?' } });
});

test('several questions take turns', async () => {
  const chat = await asking({ schema: z.string() });
  const second = chat.handle.ask({ message: 'And then?', schema: z.string() });
  chat.agent.answerToolCall('a', 'one');
  chat.agent.answerToolCall('a', 'a double click');
  await vi.waitUntil(() => chat.call().question?.message === 'And then?');
  chat.agent.answerToolCall('a', 'two');
  expect([await chat.answer, await second]).toEqual(['one', 'two']);
});

test.each([
  ['Cancel', ({ agent }) => agent.cancelToolCall('a')],
  ['Stop', ({ agent }) => agent.stopGeneration()],
  ['a new message', ({ agent }) => void agent.sendMessage('Never mind')],
  ["the tool's own end", ({ end }) => end()],
])('%s closes the question, and rejects it and the one behind it', async (_name, act) => {
  const chat = await asking({ schema: z.string() });
  const second = chat.handle.ask({ message: 'And then?', schema: z.string() });
  await act(chat);
  await expect(chat.answer).rejects.toMatchObject({ name: 'AbortError' });
  await expect(second).rejects.toMatchObject({ name: 'AbortError' });
  expect(chat.call().question).toBeUndefined();
});

test('a tool can take its question back and go on', async () => {
  const taken = new AbortController();
  const chat = await asking({ schema: z.string(), signal: taken.signal });
  taken.abort();
  await expect(chat.answer).rejects.toThrow();
  expect([chat.call().status, chat.call().question]).toEqual(['executing', undefined]);
});

test('timeoutMs and durationMs pause while a person thinks', async () => {
  const chat = await atWork({ timeoutMs: 1000, needsApproval: true });
  vi.useFakeTimers();
  chat.agent.approveToolCall('a');
  await vi.advanceTimersByTimeAsync(600);
  void chat.handles[0].ask({ message: 'Which?', schema: z.string() });
  await vi.advanceTimersByTimeAsync(600_000);
  chat.agent.answerToolCall('a', 'this');
  await vi.advanceTimersByTimeAsync(399);
  expect(chat.call()).toMatchObject({ status: 'executing', pausedMs: 600_000 });
  await vi.advanceTimersByTimeAsync(1);
  expect(chat.call()).toMatchObject({ status: 'error', durationMs: 1000 });
});

test('a page to visit takes only true', async () => {
  const chat = await asking({ url: 'https://example.com/sign-in', source: 'Billing' });
  chat.agent.answerToolCall('a', 'no');
  expect(chat.call().question).toMatchObject({ source: 'Billing', errors: [{}] });
  chat.agent.answerToolCall('a', true);
  expect(await chat.answer).toBe(true);
});

test.each([
  [{ url: 'javascript:alert(1)' }, 'http or https'],
  [{ schema: { name: z.string() } }, 'z.object'],
  [{}, 'needs a `schema` or a `url`'],
  [{ message: '', schema: z.string() }, 'needs a `message`'],
])('a wrong question is refused with the cause (%#)', async (options, cause) => {
  const { handle } = await atWork();
  await expect(handle.ask({ message: 'Which?', ...options })).rejects.toThrow(cause);
});

test('a tool that asks without end is stopped at 100 questions', async () => {
  const chat = await atWork();
  chat.agent.subscribe(() => chat.agent.answerToolCall('a'));
  const answers = Array.from({ length: 101 }, () =>
    chat.handle.ask({ message: 'Again?', schema: z.boolean() }),
  );
  await expect(answers[100]).rejects.toThrow('100 questions');
  expect(chat.call().answers).toHaveLength(100);
});

describe("a server's question", () => {
  async function reloaded() {
    const chat = setUp();
    await chat.send();
    const question = { type: 'question', id: 'a', message: 'Which?', schema: { type: 'string' } };
    await chat.respond(callEvent('a', 'deploy'), question, FINISH);
    return setUp({ initialConversation: chat.agent.exportConversation() });
  }

  test('survives a reload, and its answer goes in the next request', async () => {
    const chat = await reloaded();
    expect([chat.calls()[0].question.message, chat.agent.getIsStreaming()]).toEqual(['Which?', true]);
    chat.agent.answerToolCall('a', 'v2');
    await vi.waitUntil(() => chat.requests.length === 1);
    expect(chat.answers()).toMatchObject([
      { status: 'approved', approval: { approved: true, answer: 'v2' } },
    ]);
    await chat.respond({ type: 'tool_result', id: 'a', result: 'done' });
    expect(chat.calls()).toMatchObject([{ status: 'completed', answers: [{ value: 'v2' }] }]);
  });

  test('Skip is a denial', async () => {
    const chat = await reloaded();
    chat.agent.answerToolCall('a');
    await tick();
    expect(chat.answers()).toMatchObject([{ status: 'denied', approval: { approved: false } }]);
  });
});

describe('askUserTool', () => {
  const choices = [{ label: 'Red', description: 'Warm' }, { label: 'Blue' }];

  test.each([
    [{}, '', 'Green', { answer: 'Green' }],
    [{ choices }, '', 'Red', { answer: 'Red' }],
    [{ choices }, ['Red'], 'Green', { answer: 'Green' }],
    [{ choices, multiple: true }, [], ['Red', 'Blue'], { answer: ['Red', 'Blue'] }],
    [{ choices }, 7, undefined, { skipped: true }],
  ])('asks with %j', async (args, wrong, answer, output) => {
    const chat = setUp({ tools: [askUserTool()] });
    await chat.send();
    await chat.respond(callEvent('a', 'ask_user', { question: 'Colour?', ...args }), FINISH);
    await vi.waitUntil(() => chat.calls()[0].question);
    chat.agent.answerToolCall('a', wrong);
    await vi.waitUntil(() => chat.calls()[0].question.errors);
    chat.agent.answerToolCall('a', answer);
    await vi.waitFor(() => expect(chat.answers()[0]?.output).toEqual(output));
  });
});

test('a question that is aborted while it waits its turn rejects, and the next one still waits', async () => {
  const chat = await asking({ schema: z.string() });
  const withdrawn = new AbortController();
  const second = chat.handle.ask({ message: 'Second?', schema: z.string(), signal: withdrawn.signal });
  void chat.handle.ask({ message: 'Third?', schema: z.string() });
  withdrawn.abort(new Error('Too late'));
  await expect(second).rejects.toThrow('Too late');
  await tick();
  expect(chat.call().question.message).toBe('Which?');
  chat.agent.answerToolCall('a', 'This one');
  await expect.poll(() => chat.call().question?.message).toBe('Third?');
});
