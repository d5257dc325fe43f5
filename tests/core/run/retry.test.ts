import { describe, expect, test } from 'vitest';
import { callEvent, FINISH, setUp, text, tick } from '../harness';
import { heldTool } from '../held-tool';

async function chatWith(events, fields = {}) {
  const { tool, runs } = heldTool('sync', fields);
  const chat = setUp({ tools: [tool] });
  await chat.send();
  await chat.respond(...events);
  const retry = (id = 'a') => (chat.agent.retryToolCall(id), tick());
  return { ...chat, runs, retry };
}

const CALL = [text('Trying.'), callEvent('a', 'sync', { id: 'x' }), FINISH];

async function failed() {
  const chat = await chatWith(CALL);
  await chat.runs[0].reject(new Error('Down'));
  return chat;
}

test.each([
  ['an answer', (chat) => chat.respond(text('It failed.'), FINISH)],
  ['an answer that is still arriving', (chat) => chat.respond(text('It fai'))],
  ['a failed request', (chat) => chat.cut(new Error('Offline'))],
])('a retry drops %s, runs once with the same arguments, and continues', async (_name, follow) => {
  const chat = await failed();
  await follow(chat);
  expect(chat.calls()[0].canRetry).toBe(true);
  await Promise.all([chat.retry(), chat.retry()]);
  expect(chat.agent.getMessages().map((message) => message.content)).toEqual(['Go', 'Trying.']);
  expect([chat.agent.getIsStreaming(), chat.calls()[0].error]).toEqual([true, undefined]);
  expect(chat.runs.map((run) => run.args)).toEqual([{ id: 'x' }, { id: 'x' }]);

  await chat.runs[1].resolve('ok');
  expect(chat.answers()).toMatchObject([{ status: 'completed', output: 'ok' }]);
  await chat.respond(text('Done.'), FINISH);
  expect([chat.lastMessage().content, chat.agent.getIsStreaming()]).toEqual(['Trying.\n\nDone.', false]);
});

test('Retry goes with its tool and comes back with it, and listeners are told', async () => {
  const { agent, calls, respond } = await failed();
  await respond(text('It failed.'), FINISH);
  const told = [];
  agent.subscribe(() => told.push(calls()[0].canRetry), 'a');
  agent.updateOptions({ tools: [] });
  await expect.poll(() => told).toEqual([undefined]);
  agent.importConversation(agent.exportConversation());
  expect(calls()[0].canRetry).toBeUndefined();
  agent.updateOptions({ tools: [heldTool('sync').tool] });
  await expect.poll(() => told.at(-1)).toBe(true);
});

test('a retry aborts the response that it replaces', async () => {
  const { retry, requests } = await failed();
  await retry();
  expect(requests[1].signal.aborted).toBe(true);
});

test('a stopped call gets a fresh signal, and the first attempt cannot answer for the second', async () => {
  const { agent, retry, runs, calls } = await chatWith(CALL);
  agent.stopGeneration();
  await retry();
  await runs[0].resolve('first');
  expect([runs[1].signal.aborted, calls()[0].status]).toEqual([false, 'executing']);
  await runs[1].resolve('second');
  expect(calls()[0].result).toBe('second');
});

test('a retry leaves its siblings alone, and the next request waits for all', async () => {
  const { retry, runs, requests, answers } = await chatWith([callEvent('b', 'sync'), ...CALL]);
  await runs[1].reject('Down');
  await retry();
  await runs[2].resolve('a');
  expect(requests).toHaveLength(1);
  await runs[0].resolve('b');
  expect([runs.length, answers().map((answer) => answer.output)]).toEqual([3, ['b', 'a']]);
});

test.each([true, async () => true])(
  'a retry asks again, and a denial then admits the first attempt',
  async (needsApproval) => {
    const { agent, retry, runs, statuses, answers } = await chatWith(CALL, { needsApproval });
    agent.approveToolCall('a');
    await tick();
    await runs[0].reject('Down');
    await retry();
    expect([statuses(), runs.length]).toEqual([['approval_requested'], 1]);
    agent.rejectToolCall('a');
    await tick();
    expect(answers()[0].output).toMatch(/declined.*earlier attempt/);
  },
);

describe('there is no retry', () => {
  const after = (start, act) => async () => {
    const chat = await start();
    await act(chat);
    return chat;
  };

  test.each([
    ['while the call runs', 'executing', () => chatWith(CALL)],
    [
      'after it completed',
      'completed',
      after(
        () => chatWith(CALL),
        (chat) => chat.runs[0].resolve('ok'),
      ),
    ],
    [
      'after a denial',
      'denied',
      after(
        () => chatWith(CALL, { needsApproval: true }),
        (chat) => (chat.agent.rejectToolCall('a'), tick()),
      ),
    ],
    ['with invalid arguments', 'error', () => chatWith([callEvent('a', 'sync', { id: 1 }), FINISH])],
    ['of an unknown tool', 'error', () => chatWith([callEvent('a', 'nothing'), FINISH])],
    [
      "of a server's call",
      'error',
      () =>
        chatWith([
          { ...callEvent('a', 'sync'), runsOn: 'server' },
          { type: 'tool_error', id: 'a', error: 'Down' },
          FINISH,
        ]),
    ],
    [
      'from a response that was cut',
      'stopped',
      after(
        () => chatWith(CALL.slice(0, -1)),
        (chat) => chat.cut(),
      ),
    ],
    [
      'from a response that was stopped',
      'stopped',
      after(
        () => chatWith(CALL.slice(0, -1)),
        (chat) => chat.agent.stopGeneration(),
      ),
    ],
    [
      'once a later step has calls',
      'error',
      after(failed, (chat) => chat.respond(callEvent('b', 'sync'), FINISH)),
    ],
    ['after a user message', 'error', after(failed, (chat) => chat.send('Never mind'))],
  ])('%s', async (_name, status, start) => {
    const { agent, retry, runs, calls, requests } = await start();
    const before = { messages: agent.getMessages(), counts: [runs.length, requests.length] };
    expect([calls()[0].status, calls()[0].canRetry]).toEqual([status, undefined]);
    await retry();
    expect(agent.getMessages()).toBe(before.messages);
    expect([runs.length, requests.length]).toEqual(before.counts);
  });
});
