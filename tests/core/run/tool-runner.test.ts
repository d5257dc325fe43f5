import { afterEach, expect, test, vi } from 'vitest';
import { callEvent, FINISH, makeTool, setUp } from '../harness';

afterEach(() => vi.useRealTimers());

async function thirtyQueued() {
  const beforeToolRuns = () => new Promise((resolve) => setTimeout(resolve, 50));
  const chat = setUp({ tools: [makeTool('act', { timeoutMs: 1000 })], beforeToolRuns });
  await chat.send();
  vi.useFakeTimers();
  void chat.respond(...Array.from({ length: 30 }, (_, index) => callEvent(`c${index}`, 'act')), FINISH);
  return chat;
}

test('time in the queue counts neither towards a timeout nor as running time', async () => {
  const chat = await thirtyQueued();
  await vi.advanceTimersByTimeAsync(1600);
  expect(chat.calls()).toMatchObject(Array(30).fill({ status: 'completed', durationMs: 0 }));
});

test('a call that is stopped in the queue did not run, and says so', async () => {
  const chat = await thirtyQueued();
  await vi.advanceTimersByTimeAsync(60);
  chat.agent.stopGeneration();
  vi.useRealTimers();
  await chat.send();
  expect(chat.calls()[1]).not.toHaveProperty('startedAt');
  expect(chat.answers().slice(0, 2)).toMatchObject([
    { output: 'ok' },
    { output: expect.stringContaining('did not run') },
  ]);
});

test('listeners learn of the start of a tool that returns a thenable, as query builders do', async () => {
  const chat = setUp({ tools: [makeTool('query', { execute: () => ({ then() {} }) })] });
  let heard;
  chat.agent.subscribe(() => (heard = chat.calls()[0]));
  await chat.send();
  await chat.respond(callEvent('a', 'query'), FINISH);
  expect(heard.startedAt).toBeTypeOf('number');
});
