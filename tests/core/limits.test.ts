import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callEvent, FINISH, makeTool, setUp, text } from './harness';

const TEN_MB = 10 * 2 ** 20;
const ofBytes = (bytes, letter = 'x') => `{"v":"${letter.repeat((bytes - 8) / Buffer.byteLength(letter))}"}`;
const ofDepth = (levels) => `{"v":${'['.repeat(levels - 1)}${']'.repeat(levels - 1)}}`;

/** A chat with one finished exchange, and a second request open. */
async function begun(options = {}) {
  const execute = vi.fn(() => 'ok');
  const chat = setUp({
    tools: [makeTool('save', { parameters: z.object({ v: z.unknown().optional() }), execute })],
    ...options,
  });
  await chat.send('Hello');
  await chat.respond(text('Hi'), FINISH);
  await chat.send();
  return { ...chat, execute };
}

async function expectRefusal(chat, cause) {
  expect(chat.lastMessage()).toMatchObject({ isError: true, content: expect.stringContaining(cause) });
  expect(chat.agent.getIsStreaming()).toBe(false);
  await chat.send('Next');
  expect(
    chat.requests
      .at(-1)
      .messages.slice(0, 3)
      .map((message) => message.content),
  ).toEqual(['Hello', 'Hi', 'Go']);
  expect(chat.answers()).toHaveLength(chat.calls().length);
  await chat.respond(text('Fine'), FINISH);
  expect([chat.lastMessage().content, chat.agent.getIsStreaming()]).toEqual(['Fine', false]);
}

function streamed(json) {
  const size = Math.ceil(json.length / 50);
  const deltas = Array.from({ length: 50 }, (_, at) => json.slice(at * size, (at + 1) * size));
  return [
    { type: 'tool_call_start', id: 'a', name: 'save' },
    ...deltas.map((delta) => ({ type: 'tool_call_delta', id: 'a', delta })),
  ];
}

describe.each([
  ['as a value', (json) => [callEvent('a', 'save', JSON.parse(json))]],
  ['as text', (json) => [callEvent('a', 'save', json)]],
  ['in pieces', streamed],
])('arguments that arrive %s', { timeout: 30_000 }, (_name, deliver) => {
  test.each([
    ['10 MB', () => ofBytes(TEN_MB)],
    ['10 MB of two-byte letters', () => ofBytes(TEN_MB, 'é')],
    ['200 levels', () => ofDepth(200)],
    ['any number of brackets in a text', () => `{"v":"${'['.repeat(300)}"}`],
  ])('may have %s', async (_limit, json) => {
    const chat = await begun();
    await chat.respond(...deliver(json()), FINISH);
    expect(chat.statuses()).toEqual(['completed']);
    expect(JSON.stringify(chat.execute.mock.calls[0][0]) === json()).toBe(true);
  });

  test.each([
    ['one byte more', () => ofBytes(TEN_MB + 1), 'limit of 10 MB'],
    ['one two-byte letter more', () => ofBytes(TEN_MB + 2, 'é'), 'limit of 10 MB'],
    ['201 levels', () => ofDepth(201), 'limit of 200 levels'],
    ['100,000 levels', () => ofDepth(100_000), 'limit of 200 levels'],
  ])('are refused with %s, before the response ends', async (_limit, json, cause) => {
    const chat = await begun();
    await chat.respond(callEvent('sibling', 'save'), ...deliver(json()));
    expect([chat.statuses(), chat.requests[1].signal.aborted]).toEqual([['stopped', 'error'], true]);
    await expectRefusal(chat, cause);
    expect([chat.answers()[1].input, chat.answers()[1].output]).toEqual([{}, expect.stringContaining(cause)]);
    expect(chat.execute).not.toHaveBeenCalled();
  });
});

describe.each([
  ['whole', (id) => callEvent(id, 'save')],
  ['announced', (id) => ({ type: 'tool_call_start', id, name: 'save' })],
])('calls that arrive %s', { timeout: 30_000 }, (_name, event) => {
  const many = (count, prefix = 'c') => Array.from({ length: count }, (_, index) => event(prefix + index));

  test('may be 500 in each step', async () => {
    const chat = await begun();
    await chat.respond(...many(500), FINISH);
    await chat.respond(...many(500, 'd'), FINISH);
    expect(chat.answers().filter((answer) => answer.status === 'completed')).toHaveLength(1000);
  });

  test('are refused at the 501st, and none runs', async () => {
    const chat = await begun();
    await chat.respond(...many(501));
    expect(chat.statuses()).toEqual(Array(500).fill('stopped'));
    expect(chat.requests[1].signal.aborted).toBe(true);
    await expectRefusal(chat, 'limit of 500 tool calls');
    expect(chat.execute).not.toHaveBeenCalled();
  });
});

describe.each([
  [25, {}],
  [2, { maxSteps: 2 }],
])('a limit of %i steps', (limit, options) => {
  async function afterSteps(count) {
    const chat = await begun(options);
    for (let step = 0; step < count; step++) await chat.respond(callEvent(`c${step}`, 'save'), FINISH);
    return chat;
  }

  test('lets the last step answer', async () => {
    const chat = await afterSteps(limit - 1);
    await chat.respond(text('Done'), FINISH);
    expect([chat.lastMessage().content, chat.agent.getIsStreaming()]).toEqual(['Done', false]);
  });

  test("runs the last step's calls, and sends no further request", async () => {
    const chat = await afterSteps(limit);
    expect([chat.requests.length, chat.statuses()]).toEqual([1 + limit, Array(limit).fill('completed')]);
    await expectRefusal(chat, `limit of ${limit} steps`);
  });
});
