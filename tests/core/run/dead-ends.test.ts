import { scriptedTransport } from 'toolcards/transports';
import { Agent } from 'toolcards/core';
import { describe, expect, test } from 'vitest';
import { callEvent, FINISH, makeTool, setUp, text } from '../harness';

const HALF = 'ok 🙂'.slice(0, 4);
const PICTURE = `data:image/png;base64,${'iVBORw0KGgo+'.repeat(250)}`;

async function afterCall(execute, options = {}) {
  const chat = setUp({ tools: [makeTool('get', { execute })], ...options });
  await chat.send();
  await chat.respond(callEvent('a', 'get'), FINISH);
  return { ...chat, output: chat.answers()[0].output };
}

test('no lone surrogate reaches the model, wherever it comes from', async () => {
  const tools = [
    makeTool('get', { description: HALF, execute: () => ({ [HALF]: [HALF] }) }),
    makeTool('fail', { execute: () => Promise.reject(new Error(HALF)) }),
  ];
  const chat = setUp({ tools, customInstructions: HALF });
  await chat.send(HALF);
  await chat.respond(text(HALF), callEvent('a', 'get', { id: HALF }), callEvent('b', 'fail'), FINISH);
  expect(JSON.stringify(chat.requests[1])).not.toMatch(/\\ud83d/);
  expect(chat.answers()[0].output).toEqual({ 'ok \ufffd': ['ok \ufffd'] });
  expect(chat.calls()[0].result).toEqual({ [HALF]: [HALF] });
});

describe('maxModelOutput', () => {
  test.each([
    ['text', () => 'é'.repeat(2_000_000)],
    ['rows', () => Array.from({ length: 100_000 }, (_, id) => ({ id }))],
    ['an error', () => Promise.reject(new Error('no '.repeat(700_000)))],
  ])('the model gets 400,000 characters of %s, and is told what was cut', async (_name, execute) => {
    const { output, calls } = await afterCall(execute);
    expect(output.length).toBeLessThanOrEqual(400_000);
    expect(output.slice(399_000)).toMatch(/\[Cut here: the last \d+ of \d+ characters are left out/);
    expect(JSON.stringify(calls()[0].result ?? calls()[0].error).length).toBeGreaterThan(1_000_000);
  });

  test.each([200, 201])('a limit of %i never cuts an emoji in two', async (maxModelOutput) => {
    const { output } = await afterCall(() => '🙂'.repeat(500), { maxModelOutput });
    expect([output.length <= maxModelOutput, output.isWellFormed()]).toEqual([true, true]);
  });

  test('a lower limit rescues a saved conversation that has grown too large', async () => {
    const { agent } = await afterCall(() => 'x '.repeat(5000));
    const reopened = setUp({ initialConversation: agent.exportConversation(), maxModelOutput: 500 });
    await reopened.send();
    expect(reopened.answers()[0].output.length).toBeLessThanOrEqual(500);
  });

  test.each([0, NaN, 50])('%s is refused', (maxModelOutput) => {
    expect(() => setUp({ maxModelOutput })).toThrow('`maxModelOutput` must be 200 or more');
  });
});

test.each([
  ['bytes', { file: new Uint8Array(3000) }, { file: expect.stringContaining('3000 bytes of binary data') }],
  ['a Buffer', Buffer.alloc(3000), expect.stringContaining('3000 bytes of binary data')],
  ['a data URL', [PICTURE], [expect.stringContaining('2250 bytes of image/png data')]],
  [
    'a data URL in a page',
    `<img src="${PICTURE}">`,
    expect.stringMatching(/^<img src="\[Left out: 2250 bytes.*">$/),
  ],
])('%s becomes a note for the model, and stays on the card', async (_name, result, note) => {
  const { output, calls } = await afterCall(() => result);
  expect([output, calls()[0].result]).toEqual([note, result]);
});

test("a server's own result goes back to it whole", async () => {
  const result = { encrypted: 'aB3+'.repeat(200_000) };
  const chat = setUp();
  await chat.send();
  await chat.respond(callEvent('a', 'search'), { type: 'tool_result', id: 'a', result }, FINISH);
  expect(chat.answers()[0].output).toEqual(result);
});

describe('a turn in which the model says nothing', () => {
  test.each([[[]], [[text(' \n')]]])('is an error that can be tried again', async (events) => {
    const chat = setUp();
    await chat.send();
    await chat.respond(...events, FINISH);
    expect(chat.lastMessage()).toMatchObject({ isError: true, content: 'The model gave no answer.' });
    void chat.agent.retryResponse();
    await chat.respond();
    await chat.respond(text('Hello'), FINISH);
    expect(chat.agent.getMessages().map(({ content }) => content)).toEqual(['Go', 'Hello']);
  });

  test('is no error after a call, or from a script', async () => {
    const chat = await afterCall(() => 'ok');
    await chat.respond(FINISH);
    const scripted = new Agent({ transport: scriptedTransport(['']) });
    await scripted.sendMessage('Go');
    expect([...chat.agent.getMessages(), ...scripted.getMessages()].filter(({ isError }) => isError)).toEqual(
      [],
    );
  });
});

test.each([
  ['text', Array(300).fill(text('x'.repeat(10_000))), '2,000,000 characters'],
  [
    'steps',
    Array(3000)
      .fill([text('x'), { type: 'step' }])
      .flat(),
    '500 steps',
  ],
])('a response with too much %s is ended, and the next message works', async (_name, events, limit) => {
  const chat = setUp();
  await chat.send();
  await chat.respond(...events);
  expect(chat.lastMessage()).toMatchObject({ isError: true, content: expect.stringContaining(limit) });
  expect(chat.requests[0].signal.aborted).toBe(true);
  await chat.send();
  expect(JSON.stringify(chat.requests[1].messages).length).toBeLessThan(4_100_000);
  await chat.respond(text('Fine'), FINISH);
  expect(chat.lastMessage().content).toBe('Fine');
});
