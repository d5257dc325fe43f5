import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callEvent, FINISH, makeTool, setUp, tick } from '../harness';

async function waiting(fields = {}, input = { id: 'inv_1' }) {
  const execute = vi.fn(() => 'deleted');
  const chat = setUp({ tools: [makeTool('remove', { needsApproval: true, execute, ...fields })] });
  await chat.send();
  await chat.respond(callEvent('a', 'remove', input), FINISH);
  return { ...chat, execute };
}

test('a call waits for Allow, and then runs once however often it is pressed', async () => {
  const chat = await waiting();
  expect(chat.statuses()).toEqual(['approval_requested']);
  expect(chat.agent.getIsStreaming()).toBe(true);
  expect(chat.execute).not.toHaveBeenCalled();

  chat.agent.approveToolCall('a');
  chat.agent.approveToolCall('a');
  chat.agent.rejectToolCall('a');
  await tick();
  chat.agent.approveToolCall('a');
  await tick();
  expect(chat.execute).toHaveBeenCalledOnce();
  expect(chat.statuses()).toEqual(['completed']);
});

test('Deny runs nothing and tells the model so', async () => {
  const chat = await waiting();
  chat.agent.rejectToolCall('a');
  chat.agent.approveToolCall('a');
  await tick();
  expect(chat.execute).not.toHaveBeenCalled();
  expect(chat.answers()).toMatchObject([
    { status: 'denied', output: 'The user declined this tool call. It did not run.' },
  ]);
});

test('listeners learn of executing before it starts, even when one of them gave the approval', async () => {
  const order = [];
  const chat = setUp({
    tools: [makeTool('remove', { needsApproval: true, execute: () => order.push('ran') })],
  });
  chat.agent.subscribe(() => chat.agent.approveToolCall('a'));
  chat.agent.subscribe(() => order.push(chat.statuses()[0]));
  await chat.send();
  await chat.respond(callEvent('a', 'remove'), FINISH);
  expect(order.filter(Boolean).slice(0, 3)).toEqual(['executing', 'ran', 'completed']);
});

test('what runs is what was shown: derived once, frozen on the card, copied for the tool', async () => {
  let count = 0;
  const parameters = z.object({
    ids: z.array(z.string()),
    key: z.number().default(() => ++count),
    at: z.coerce.date(),
  });
  let given;
  const execute = (args) => {
    given = structuredClone(args);
    args.ids.push('extra');
  };
  const chat = await waiting({ parameters, execute }, { ids: ['a'], at: '2026-01-01' });
  const shown = chat.calls()[0].arguments;
  expect(() => shown.ids.push('b')).toThrow(TypeError);

  chat.agent.approveToolCall('a');
  await tick();
  expect(given).toEqual({ ids: ['a'], key: shown.key, at: new Date('2026-01-01') });
  expect(chat.calls()[0].arguments).toEqual(given);
  expect(chat.answers()[0].input).toEqual({ ids: ['a'], at: '2026-01-01' });
});

test('a call whose tool is gone fails on Allow', async () => {
  const chat = await waiting();
  chat.agent.updateOptions({ tools: [] });
  chat.agent.approveToolCall('a');
  expect(chat.calls()).toMatchObject([
    { status: 'error', error: 'The tool "remove" was removed before it could run.' },
  ]);
});

test('waiting does not count as running time', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const chat = await waiting({ execute: () => void vi.advanceTimersByTime(40) });
  vi.advanceTimersByTime(60_000);
  chat.agent.approveToolCall('a');
  await tick();
  vi.useRealTimers();
  expect(chat.calls()[0].durationMs).toBe(40);
});
