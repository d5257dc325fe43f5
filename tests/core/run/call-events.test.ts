import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callEvent, FINISH, makeTool, setUp, tick } from '../harness';

const pay = makeTool('pay', {
  parameters: z.object({ to: z.string(), pin: z.string() }),
  needsApproval: true,
  sensitive: ['pin'],
  approvalOptions: { remember: true },
});
const payment = (id) => callEvent(id, 'pay', { to: 'Ada', pin: '4711' });

afterEach(() => vi.useRealTimers());

/** An edit, a bulk denial, a remembered run and a server's call. */
async function eventsOfATurn(options) {
  vi.useFakeTimers({ toFake: ['Date'] });
  const chat = setUp({ tools: [pay], ...options });
  await chat.send();
  await chat.respond(payment('a'), payment('b'), FINISH);
  vi.advanceTimersByTime(1500);
  chat.agent.rejectToolCall('b', { reason: 'Not with 4711', via: 'bulk' });
  chat.agent.approveToolCall('a', { input: { to: 'Bob', pin: '4711' }, remember: true });
  await tick();
  await chat.respond(
    callEvent('s', 'log', { line: 'paid' }),
    { type: 'tool_result', id: 's', result: 1 },
    payment('c'),
    FINISH,
  );
  const events = chat.events.filter(({ type }) => type.startsWith('tool_'));
  return { threadId: chat.agent.getThreadId(), events: events.map(({ type, data }) => ({ type, ...data })) };
}

test('a decision says how it was made, and no event holds any content', async () => {
  const { threadId, events } = await eventsOfATurn({});
  const decision = { toolName: 'pay', threadId, waitedMs: 1500 };
  const run = { type: 'tool_executed', toolName: 'pay', status: 'completed', durationMs: 0 };
  expect(events).toEqual([
    { type: 'tool_denied', toolCallId: 'b', ...decision, edited: false, via: 'bulk' },
    { type: 'tool_approved', toolCallId: 'a', ...decision, edited: true, via: 'single' },
    { ...run, toolCallId: 'a' },
    { ...run, toolCallId: 'c' },
  ]);
});

test('with auditEvents they hold the masked input and reason, for remembered and server calls too', async () => {
  const { threadId, events } = await eventsOfATurn({ auditEvents: true });
  expect(events).toMatchObject([
    { type: 'tool_denied', input: { to: 'Ada', pin: '••••••••' }, reason: 'Not with ••••••••' },
    { type: 'tool_approved', input: { to: 'Bob', pin: '••••••••' } },
    { type: 'tool_executed', toolCallId: 'a', threadId },
    { type: 'tool_executed', toolCallId: 's', input: { line: 'paid' } },
    { type: 'tool_approved', toolCallId: 'c', via: 'remembered', waitedMs: 0 },
    { type: 'tool_executed', toolCallId: 'c' },
  ]);
  expect(JSON.stringify(events)).not.toContain('"4711"');
});

test('the wait for a decision goes on through a reload', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const chat = setUp({ tools: [pay] });
  await chat.send();
  await chat.respond(payment('a'), FINISH);
  const saved = chat.agent.exportConversation();
  vi.advanceTimersByTime(60_000);
  const reloaded = setUp({ tools: [pay], initialConversation: saved });
  reloaded.agent.approveToolCall('a');
  expect(reloaded.events[0].data.waitedMs).toBe(60_000);
});
