import { serverTool, type ServerToolReports } from 'toolcards/server';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { AI_6, mockModel } from '../../support/ai-route';
import { SDKS } from '../../support/ai-versions';
import { BUILD } from './by-hand';

const MB = 1024 * 1024;
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

/** The chunks of a response that nobody reads until its tool has ended, on a clock that the test moves. */
async function bodyOf(work: (run: ServerToolReports) => Promise<void>, sdk = AI_6) {
  let hasEnded = false;
  const build = serverTool({
    inputSchema: z.object({}),
    execute: (_input, run) => work(run).finally(() => (hasEnded = true)),
  });
  const chunks = sdk
    .streamText({ model: mockModel([BUILD], sdk), prompt: 'Go', tools: { build } })
    .toUIMessageStream();
  const reader = chunks.getReader();
  let body = '';
  // The SDK starts a tool only once the step before it has been read.
  while (!body.includes('preliminary')) body += JSON.stringify((await reader.read()).value);
  while (!hasEnded) await vi.advanceTimersToNextTimerAsync();
  await vi.runAllTimersAsync();
  for (let read = await reader.read(); !read.done; read = await reader.read())
    body += JSON.stringify(read.value);
  return body;
}

const printing = (text: string, times: number, everyMs: number) => async (run: ServerToolReports) => {
  for (let count = 0; count < times; count++) {
    run.reportOutput(text);
    await sleep(everyMs);
  }
};

test.each(SDKS)('on $name, four times the output takes four times the bytes', async ({ sdk }) => {
  const line = `${'x'.repeat(499)}\n`;
  const short = await bodyOf(printing(line, 200, 20), sdk);
  const long = await bodyOf(printing(line, 800, 20), sdk);
  expect(long.length / short.length).toBeCloseTo(4, 0);
  expect(long.length / (line.length * 800)).toBeLessThan(1.4);
});

test('a thousand reports in a second leave as a few, and an unchanged provisional result is not repeated', async () => {
  const body = await bodyOf(async (run) => {
    run.reportResult('PROVISIONAL');
    await printing('x', 1000, 1)(run);
  });
  expect(body.match(/"offset"/g)?.length).toBeLessThanOrEqual(7);
  expect(body.match(/PROVISIONAL/g)).toHaveLength(2);
});

test.each(SDKS)(
  'on $name, what waits for a reader that has stalled levels off under a flood',
  async ({ sdk }) => {
    const flood = `${'x'.repeat(MB)}\n`;
    const minute = await bodyOf(printing(flood, 20, 3000), sdk);
    const fiveMinutes = await bodyOf(printing(flood, 100, 3000), sdk);
    expect(fiveMinutes.length / minute.length).toBeLessThan(1.6);
    expect(fiveMinutes.length).toBeLessThan(25 * MB);
  },
);
