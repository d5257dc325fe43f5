import { Agent } from 'toolcards/core';
import { scriptedTransport } from 'toolcards/transports';
import { expect, test, vi } from 'vitest';
import { callsOf, makeTool, tick } from '../../core/harness';

const question = { message: 'Which region?', schema: { enum: ['eu', 'us'] } };
const report = ({ messages }) => `Answer: ${messages.at(-1).toolCalls[0].approval?.answer}`;
const outline = (call) => [`${call.name} ${call.status}`, ...(call.subCalls ?? []).flatMap(outline)];

async function start(server, options = {}) {
  const transport = scriptedTransport([{ toolCalls: [{ id: 'd', name: 'deploy', server }] }, report, 'Bye.']);
  let agent = new Agent({ transport, ...options });
  void agent.sendMessage('Go');
  await vi.waitUntil(() => agent.getToolCall('d'));
  await tick();
  return {
    call: () => callsOf(agent.getMessages())[0],
    said: () => agent.getMessages().at(-1).content,
    /** Acts after a reload, so that nothing can rest on the transport's memory. */
    async act(method, ...values) {
      agent = new Agent({ transport, initialConversation: JSON.stringify(agent.exportConversation()) });
      void agent[method](...values);
      await tick();
      await tick();
    },
  };
}

test('preliminary results show in turn, and the last stays when the call fails', async () => {
  const server = { partialResults: [1, 2], error: 'Down' };
  const transport = scriptedTransport([{ toolCalls: [{ id: 'd', name: 'deploy', server }] }, 'Sorry.'], {
    delayMs: 100,
  });
  vi.useFakeTimers();
  try {
    const agent = new Agent({ transport });
    const seen = new Set();
    agent.subscribe(() => seen.add(agent.getToolCall('d')?.partialResult));
    void agent.sendMessage('Go');
    await vi.runAllTimersAsync();
    expect([...seen]).toEqual([undefined, 1, 2]);
    expect(agent.getToolCall('d')).toMatchObject({ status: 'error', partialResult: 2 });
  } finally {
    vi.useRealTimers();
  }
});

test('an approval and then a question use up no response, and the script sees the answer', async () => {
  const chat = await start({ needsApproval: true, question });
  await chat.act('approveToolCall', 'd');
  expect([chat.call().question, chat.said()]).toEqual([question, '']);
  await chat.act('answerToolCall', 'd', 'eu');
  await expect.poll(chat.said).toBe('Answer: eu');
  expect(chat.call()).toMatchObject({ status: 'completed', result: 'eu' });
  await chat.act('sendMessage', 'Thanks');
  expect(chat.said()).toBe('Bye.');
});

test('Skip denies the call, and none of its work is done', async () => {
  const chat = await start({ question, subCalls: [{ name: 'migrate' }], result: 'live' });
  await chat.act('answerToolCall', 'd');
  expect([outline(chat.call()), chat.said()]).toEqual([['deploy denied'], 'Answer: undefined']);
});

test('sub-calls run in order at any depth, wait for each decision, and never run in the browser', async () => {
  const execute = vi.fn();
  const subCalls = [
    { name: 'build' },
    {
      name: 'database',
      server: {
        subCalls: [
          { name: 'migrate', server: { needsApproval: true, question, result: 3 } },
          { name: 'drop', server: { needsApproval: true } },
        ],
      },
    },
    { name: 'notify', server: { error: 'Down' } },
  ];
  const chat = await start({ subCalls, result: 'live' }, { tools: [makeTool('build', { execute })] });
  const waiting = ['deploy executing', 'build completed', 'database executing'];
  expect(outline(chat.call())).toEqual([...waiting, 'migrate approval_requested']);
  await chat.act('approveToolCall', 'd_2_1');
  expect(outline(chat.call())).toEqual([...waiting, 'migrate executing']);
  await chat.act('answerToolCall', 'd_2_1', 'us');
  await expect
    .poll(() => outline(chat.call()))
    .toEqual([...waiting, 'migrate completed', 'drop approval_requested']);
  await chat.act('rejectToolCall', 'd_2_2');
  expect(outline(chat.call())).toEqual([
    'deploy completed',
    'build completed',
    'database completed',
    'migrate completed',
    'drop denied',
    'notify error',
  ]);
  expect([chat.call().result, chat.said()]).toEqual(['live', 'Answer: undefined']);
  expect(execute).not.toHaveBeenCalled();
});
