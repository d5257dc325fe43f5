import { expect, test, vi } from 'vitest';
import { callEvent, FINISH, setUp, tick } from '../harness';
import { heldTool } from '../held-tool';
import { atWork } from './at-work';

test.each([
  [{ readOnly: true }, 'It changed nothing.'],
  [{}, 'It may have taken effect.'],
])('a stopped tool with %o tells the model "%s", also after a reload', async (fields, told) => {
  const chat = await atWork(fields);
  const reloaded = setUp();
  reloaded.agent.importConversation(JSON.parse(JSON.stringify(chat.agent.exportConversation())));
  for (const { send, answers } of [chat, reloaded]) {
    await send('Never mind');
    expect(answers()[0].output).toBe(`The tool call was stopped after it started. ${told}`);
  }
});

test('a read-only tool that times out is not said to have taken effect', async () => {
  const chat = await atWork({ readOnly: true, timeoutMs: 1 });
  await vi.waitUntil(() => chat.call().status === 'error');
  expect(chat.call().error).not.toContain('taken effect');
});

test.each([
  [true, true, true],
  [true, false, undefined],
  [false, true, undefined],
])('after attempts with readOnly %s and %s, the call has readOnly %s', async (first, second, expected) => {
  const chat = setUp({ tools: [heldTool('sync', { readOnly: first }).tool] });
  await chat.send();
  await chat.respond(callEvent('a', 'sync'), FINISH);
  chat.agent.stopGeneration();
  const { tool, runs } = heldTool('sync', { readOnly: second });
  chat.agent.updateOptions({ tools: [tool] });
  chat.agent.retryToolCall('a');
  await tick();
  chat.agent.stopGeneration();
  expect([runs.length, chat.calls()[0].status, chat.calls()[0].readOnly]).toEqual([1, 'stopped', expected]);
});

test.each([
  [{ readOnly: true }, 'It changed nothing.'],
  [{}, 'It may have taken effect.'],
])(
  'a stopped read-only tool whose sub-agent ran a tool with %o tells the model "%s"',
  async (fields, told) => {
    const chat = await atWork({ readOnly: true });
    const inner = await atWork(fields);
    chat.handle.attach(inner.agent);
    await inner.end('Done');
    await chat.send('Never mind');
    expect(chat.answers()[0].output).toBe(`The tool call was stopped after it started. ${told}`);
  },
);
