import { tool, type Tool } from 'ai';
import { aiSdkTransport } from 'toolcards/transports';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { callTool, say } from '../support/ai-route';
import { fromModelCall } from '../support/prompts';
import { StrictProvider } from '../support/strict-provider';
import { startChat } from '../transports/chat';
import { loadServer, ROUTE_SDKS, startRoute, type Server } from './chat-route';

const inputSchema = z.object({});
const LONG = 'word '.repeat(200_000);
const cycle: Record<string, unknown> = { name: 'a' };
cycle.self = cycle;

describe.each(ROUTE_SDKS)("a server tool's result on %s", (sdk) => {
  let server: Server;
  beforeAll(async () => void (server = await loadServer(sdk)), 60_000);

  /** Runs the tool and one more turn, in which the model must read the same result again. */
  async function run(fields: Partial<Tool>) {
    const tools = { read: tool({ inputSchema, ...fields } as Tool) };
    const route = await startRoute(server, [callTool('1', 'read', {}), say('Read.'), say('Yes.')], { tools });
    const sizes: number[] = [];
    const chat = startChat(
      aiSdkTransport({
        api: route.api,
        fetch: (url, init) => (sizes.push(String(init?.body).length), fetch(url, init)),
      }),
    );
    const turn = chat.agent.sendMessage('Go');
    if (fields.needsApproval) {
      await chat.reaches('approval_requested');
      chat.agent.approveToolCall('1');
    }
    await turn;
    await chat.agent.sendMessage('Again');
    const provider = new StrictProvider();
    expect(route.model.doStreamCalls.flatMap((call) => provider.check(fromModelCall(call)))).toEqual([]);
    expect([chat.errors(), route.logged, chat.answer()]).toEqual([[], [], 'Yes.']);
    return {
      card: chat.calls()[0]?.result,
      heard: route.heard()[2]?.replace('result 1: ', ''),
      bodySize: sizes.at(-1),
    };
  }

  test.each([
    ['a BigInt', { id: 2n ** 64n }, '{"id":"18446744073709551616"}'],
    ['a cycle', cycle, '{"name":"a","self":"[Circular]"}'],
    ['a Map', new Map([['a', 1]]), '[["a",1]]'],
    ['a Set', new Set([1]), '[1]'],
    ['nothing', undefined, 'null'],
    ['half an emoji', 'ok 🙂'.slice(0, 4), 'ok \ufffd'],
  ])('%s reaches the model', async (_, result, heard) => {
    expect(await run({ execute: () => result })).toMatchObject({ heard });
  });

  test('what a generator yields is converted too', async () => {
    async function* execute() {
      yield 1n;
      yield new Set([2]);
    }
    expect(await run({ execute })).toMatchObject({ card: [2], heard: '[2]' });
  });

  test('bytes are a note for the model, and whole on the card', async () => {
    expect(await run({ execute: () => ({ file: Uint8Array.of(1, 2, 3) }) })).toMatchObject({
      card: { file: 'data:;base64,AQID' },
      heard: '{"file":"[Left out: 3 bytes of binary data. You cannot see it.]"}',
    });
  });

  test.each([false, true])(
    'a long one is cut for the model and for later requests (approval: %s)',
    async (needsApproval) => {
      const { card, heard, bodySize } = await run({ execute: () => LONG, needsApproval });
      expect(card === LONG).toBe(true);
      expect(heard?.length).toBeLessThanOrEqual(400_000);
      expect(heard?.slice(-120)).toContain('of 1000000 characters are left out');
      expect(bodySize).toBeLessThan(410_000);
    },
  );

  test("the tool's own toModelOutput gets the same JSON each time", async () => {
    const { heard } = await run({
      execute: () => ({ at: new Date(0) }),
      toModelOutput: ({ output }) => ({ type: 'text', value: `At ${output.at}` }),
    });
    expect(heard).toBe('At 1970-01-01T00:00:00.000Z');
  });

  test('results stay in the order of their calls, whichever finishes first', async () => {
    let finishSlow!: (result: string) => void;
    const slowResult = new Promise<string>((resolve) => (finishSlow = resolve));
    const tools = {
      slow: tool({ inputSchema, execute: () => slowResult }),
      quick: tool({ inputSchema, execute: () => 'Quick' }),
    };
    const steps = [[...callTool('1', 'slow', {}), ...callTool('2', 'quick', {})], say('Done.')];
    const route = await startRoute(server, steps, { tools });
    const chat = route.chat();
    const turn = chat.agent.sendMessage('Go');
    await chat.reaches('executing', 'completed');
    finishSlow('Slow');
    await turn;
    expect(route.heard().slice(-2)).toEqual(['result 1: Slow', 'result 2: Quick']);
  });

  test('a slow tool keeps its connection alive, and leaves no timer', async () => {
    let finish: ((result: string) => void) | undefined;
    const slow = tool({ inputSchema, execute: () => new Promise<string>((resolve) => (finish = resolve)) });
    const route = await startRoute(server, [callTool('1', 'slow', {}), say('Done.')], { tools: { slow } });
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    let body: Promise<string> | undefined;
    const chat = startChat(
      aiSdkTransport({
        api: route.api,
        async fetch(url, init) {
          const response = await route.handler(new Request(url, init));
          body = response.clone().text();
          return response;
        },
      }),
    );
    const turn = chat.agent.sendMessage('Go');
    await chat.reaches('executing');
    await vi.waitFor(() => expect(finish).toBeDefined());
    await vi.advanceTimersByTimeAsync(45_000);
    finish?.('Late');
    await turn;
    expect((await body)?.match(/^: keep-alive$/gm)).toHaveLength(3);
    expect([chat.answer(), vi.getTimerCount()]).toEqual(['Done.', 0]);
  });
});
