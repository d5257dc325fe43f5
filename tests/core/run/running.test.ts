import { afterEach, describe, expect, test, vi } from 'vitest';
import { callEvent, FINISH, makeTool, setUp, text, tick } from '../harness';
import { heldTool } from '../held-tool';

afterEach(() => vi.useRealTimers());

async function running(fields = {}, ids = ['a']) {
  const { tool, runs } = heldTool('slow', fields);
  const chat = setUp({ tools: [tool] });
  await chat.send();
  await chat.respond(...ids.map((id) => callEvent(id, 'slow')), FINISH);
  return { ...chat, runs };
}

test('progress shows the latest report, notifies once for a burst, and ends with the call', async () => {
  const { agent, runs, calls, answers } = await running();
  const listener = vi.fn();
  agent.subscribe(listener, 'a');
  runs[0].reportProgress({ message: 'Starting' });
  for (let value = 0; value <= 100; value++) runs[0].reportProgress({ value, total: 100 });
  await vi.waitUntil(() => listener.mock.calls.length);
  expect(listener).toHaveBeenCalledOnce();
  expect(calls()[0].progress).toEqual({ value: 100, total: 100 });

  await runs[0].resolve('ok');
  runs[0].reportProgress({ value: 1 });
  expect(calls()[0]).not.toHaveProperty('progress');
  expect(answers()[0].output).toBe('ok');
  expect(runs[0].signal.aborted).toBe(false);
});

describe('Cancel', () => {
  test('aborts one call, leaves its sibling running, and the turn goes on', async () => {
    const { agent, runs, statuses, answers, requests } = await running({}, ['a', 'b']);
    agent.cancelToolCall('a');
    expect(runs.map((run) => run.signal.aborted)).toEqual([true, false]);
    await runs[0].reject(runs[0].signal.reason);
    expect([statuses(), requests.length]).toEqual([['stopped', 'executing'], 1]);
    await runs[1].resolve('ok');
    expect(answers().map((answer) => answer.output)).toEqual([
      expect.stringContaining('may have taken effect'),
      'ok',
    ]);
    expect(agent.getIsStreaming()).toBe(true);
  });

  test('of a waiting call tells the model that it did not run', async () => {
    const { agent, runs, answers } = await running({ needsApproval: true });
    agent.cancelToolCall('a');
    agent.approveToolCall('a');
    await tick();
    expect([runs, answers()[0].output]).toEqual([[], expect.stringContaining('did not run')]);
  });

  test('of a call that is still arriving keeps it from running', async () => {
    const { tool, runs } = heldTool('slow');
    const { agent, send, respond, answers } = setUp({ tools: [tool] });
    await send();
    await respond({ type: 'tool_call_start', id: 'a', name: 'slow' });
    agent.cancelToolCall('a');
    await respond(callEvent('a', 'slow'), FINISH);
    expect([runs, answers()[0].status]).toEqual([[], 'stopped']);
  });

  test("does nothing to a finished call, an unknown one, or a server's", async () => {
    const { agent, runs, respond, statuses } = await running();
    await runs[0].resolve('ok');
    await respond({ ...callEvent('s', 'search'), runsOn: 'server' });
    for (const id of ['a', 's', 'nobody']) agent.cancelToolCall(id);
    expect(statuses()).toEqual(['completed', 'executing']);
  });
});

describe('timeoutMs', () => {
  async function allowed(timeoutMs) {
    const chat = await running({ timeoutMs, needsApproval: true });
    vi.useFakeTimers();
    await vi.advanceTimersByTimeAsync(60_000);
    chat.agent.approveToolCall('a');
    return chat;
  }

  test('counts running time only, then fails the call, aborts it and ignores its result', async () => {
    const { runs, calls, statuses, answers } = await allowed(1500);
    await vi.advanceTimersByTimeAsync(1499);
    expect(statuses()).toEqual(['executing']);
    await vi.advanceTimersByTimeAsync(1);
    vi.useRealTimers();
    await runs[0].resolve('late');
    const error = 'Timed out after 1.5 s. It may have taken effect.';
    expect(calls()[0]).toMatchObject({ status: 'error', error, durationMs: 1500, canRetry: true });
    expect(runs[0].signal.reason.name).toBe('TimeoutError');
    expect(answers()[0].output).toContain(error);
  });

  test.each([Infinity, 2 ** 31])('of %d does not fire at once', async (timeoutMs) => {
    const { statuses } = await allowed(timeoutMs);
    await vi.advanceTimersByTimeAsync(60_000);
    expect(statuses()).toEqual(['executing']);
  });

  test('starts anew for a retry', async () => {
    const { agent, statuses } = await allowed(1000);
    await vi.advanceTimersByTimeAsync(900);
    agent.stopGeneration();
    agent.retryToolCall('a');
    agent.approveToolCall('a');
    await vi.advanceTimersByTimeAsync(999);
    expect(statuses()).toEqual(['executing']);
    await vi.advanceTimersByTimeAsync(1);
    expect(statuses()).toEqual(['error']);
  });

  test.each([
    ['Stop', ({ agent }) => agent.stopGeneration()],
    ['a result', ({ runs }) => void runs[0].resolve('ok')],
  ])('leaves no timer after %s', async (_name, end) => {
    const chat = await allowed(5000);
    await vi.advanceTimersByTimeAsync(10);
    expect(vi.getTimerCount()).toBe(1);
    end(chat);
    await vi.advanceTimersByTimeAsync(100);
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('toModelOutput', () => {
  const rows = { rows: [1, 2, 3] };

  test.each([
    ['at once', (result, args) => `${result.rows.length} for ${args.id}`],
    ['later', async (result, args) => `${result.rows.length} for ${args.id}`],
  ])('answering %s is asked once, and the card keeps the whole result', async (_name, convert) => {
    const toModelOutput = vi.fn(convert);
    const chat = setUp({ tools: [makeTool('list', { execute: () => rows, toModelOutput })] });
    await chat.send();
    await chat.respond(callEvent('a', 'list', { id: 'x' }), FINISH);
    await chat.respond(text('Three'), FINISH);
    await chat.send('Again');
    expect([chat.calls()[0].result, chat.answers()[0].output]).toEqual([rows, '3 for x']);
    expect(toModelOutput).toHaveBeenCalledOnce();
  });

  test('that throws leaves the call done, and keeps the result from the model', async () => {
    const { runs, statuses, answers } = await running({ toModelOutput: () => Promise.reject('Oops') });
    await runs[0].resolve('secret');
    expect(statuses()).toEqual(['completed']);
    expect(answers()[0].output).toBe('The tool ran, but its result could not be prepared for you: Oops');
  });
});

describe('a tool that ignores its signal', () => {
  test.each(['resolve', 'reject'])('changes nothing when it comes to %s after Stop', async (settle) => {
    const { agent, runs, requests, statuses } = await running();
    agent.stopGeneration();
    const before = agent.getMessages();
    runs[0].reportProgress({ value: 1 });
    await runs[0][settle]('late');
    expect(agent.getMessages()).toBe(before);
    expect([runs[0].signal.aborted, statuses(), requests.length]).toEqual([true, ['stopped'], 1]);
  });

  test('does not answer a call of the same id after a reset', async () => {
    const { agent, runs, send, respond, calls } = await running();
    agent.resetConversation();
    await send();
    await respond(callEvent('a', 'slow'), FINISH);
    await runs[0].resolve('old');
    expect([runs[0].signal.aborted, calls()[0].status]).toEqual([true, 'executing']);
    await runs[1].resolve('new');
    expect(calls().map((call) => call.result)).toEqual(['new']);
  });
});
