import { tool } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { callTool, finish, mockModel, say } from '../support/ai-route';
import { HELLO, loadServer, startRoute, type Server } from './chat-route';

const SECRET = 'sk-live-1234';
const leak = () => new Error(`Bad key ${SECRET}`);
const inputSchema = z.object({});

describe.each([
  ['ai', 'v3'],
  ['ai7', 'v4'],
  ['ai6-signing', 'v3'],
  ['ai7-lowest', 'v4'],
] as const)('on %s', (sdk, specification) => {
  let server: Server;
  beforeAll(async () => void (server = await loadServer(sdk)), 60_000);

  test('the route runs on that version of the SDK', async () => {
    const model = { specificationVersion: 'v4', provider: 'mock', modelId: 'mock', supportedUrls: {} };
    const doStream = vi.fn(() => Promise.reject(leak()));
    const route = await startRoute(server, [], { model: { ...model, doStream } as never });
    await route.post({ messages: [HELLO] });
    expect(doStream).toHaveBeenCalledTimes(specification === 'v4' ? 1 : 0);
  });

  test.each([{ account: 'a' }, '{"account":'])(
    'a step that was cut off after the call %j ends the turn',
    async (input) => {
      const model = mockModel([[...callTool('1', 'look_up', input), finish('length')], say('All is well.')]);
      const chat = (await startRoute(server, [], { model })).chat();
      await chat.agent.sendMessage('Go');
      expect(chat.errors()).toEqual([expect.stringContaining('token limit')]);
    },
  );

  test('server and browser tools share a turn of several steps', async () => {
    const route = await startRoute(server, [
      callTool('1', 'look_up', { account: 'a' }),
      callTool('2', 'look_up', { account: 'b' }),
      [...callTool('3', 'get_weather', { city: 'Oslo' }), ...callTool('4', 'look_up', { account: 'c' })],
      say('All done.'),
    ]);
    const chat = route.chat();
    await chat.agent.sendMessage('Go');
    expect(chat.statuses()).toEqual(Array(4).fill('completed'));
    expect(chat.answer()).toBe('All done.');
    expect(chat.ran).toEqual(['get_weather Oslo']);
    expect(route.ranOnServer).toEqual(['look_up a', 'look_up b', 'look_up c']);
    expect(route.heard()).toContain('result 3: {"city":"Oslo","celsius":4}');
  });

  test('one request carries on after a server tool', async () => {
    const route = await startRoute(server, [callTool('1', 'look_up', { account: 'a' }), say('Found.')]);
    expect((await route.post({ messages: [HELLO] })).text).toContain('Found.');
  });

  test('a model that never stops calling gets 25 steps, then one for each further request', async () => {
    const route = await startRoute(server, (step) => callTool(`${step}`, 'look_up', { account: 'a' }));
    const chat = route.chat();
    chat.agent.updateOptions({ maxSteps: 3 });
    await chat.agent.sendMessage('Go');
    expect(route.model.doStreamCalls).toHaveLength(27);
    expect(chat.errors()).toEqual([expect.stringContaining('maxSteps')]);
  });

  test('instructions are added after the system prompt', async () => {
    const route = await startRoute(server, [say('Hi')], { system: 'Be kind.' });
    await route.chat('Be brief.').agent.sendMessage('Go');
    expect(route.heard()).toEqual(['system: Be kind.\n\nBe brief.', 'user: Go']);
  });

  test('a body replaces neither the prompt, the model nor a server tool', async () => {
    const route = await startRoute(server, [callTool('1', 'look_up', { account: 'a' }), say('Hi')], {
      system: 'Be kind.',
    });
    const tools = { look_up: { description: 'Mine', parameters: { type: 'object' } } };
    await route.post({ messages: [HELLO], tools, system: 'Be rude.', model: 'other' });
    expect(route.heard()[0]).toBe('system: Be kind.');
    expect(route.model.doStreamCalls[0]?.tools?.filter(({ name }) => name === 'look_up')).toMatchObject([
      { description: "The server's look_up" },
    ]);
    expect(route.ranOnServer).toEqual(['look_up a']);
  });

  test('passages become sources, and no hit is an empty result', async () => {
    const knowledgeBase = server.createKnowledgeBase([
      { title: 'Keys', url: 'https://example.com/keys', content: '## Rotating\n\nMake a second one.' },
    ]);
    const search = (id: string, query: unknown) => callTool(id, 'search_knowledge_base', { query });
    const steps = [search('1', 'rotate'), search('2', 'zebra'), search('3', 7), say('Hi')];
    const chat = (await startRoute(server, steps, { knowledgeBase })).chat();
    await chat.agent.sendMessage('Go');
    const [hit, miss, wrong] = chat.calls();
    expect(hit?.sources).toEqual([
      { title: 'Keys › Rotating', sourceUrl: 'https://example.com/keys#rotating' },
    ]);
    expect(miss).toMatchObject({ status: 'completed', result: [] });
    expect(miss?.sources).toBeUndefined();
    expect(wrong).toMatchObject({
      status: 'error',
      error: expect.stringContaining('`query` must be a string'),
    });
  });

  test('any object with a search serves, and only its passages leave the server', async () => {
    const passage = { title: 'A', url: 'https://example.com', content: 'Text' };
    const knowledgeBase = { search: () => [{ ...passage, owner: SECRET }] };
    const steps = [callTool('1', 'search_knowledge_base', { query: 'a' }), say('Hi')];
    const chat = (await startRoute(server, steps, { knowledgeBase })).chat();
    await chat.agent.sendMessage('Go');
    expect(chat.calls()[0]?.result).toEqual([passage]);
  });

  describe('errors', () => {
    test.each<[string, MockLanguageModelV3['doStream']]>([
      ['is refused', () => Promise.reject(leak())],
      ['reports one', async () => ({ stream: ReadableStream.from([{ type: 'error', error: leak() }]) })],
      ['breaks off', async () => ({ stream: new ReadableStream({ pull: (out) => out.error(leak()) }) })],
    ])('a model call that %s is logged once and masked', async (_, doStream) => {
      const route = await startRoute(server, [], { model: new MockLanguageModelV3({ doStream }) });
      const chat = route.chat();
      await chat.agent.sendMessage('Go');
      expect(chat.errors()).toEqual([expect.stringContaining('The model could not answer.')]);
      expect(route.logged).toEqual([leak()]);
      expect((await route.post({ messages: [HELLO] })).text).not.toMatch(/sk-live|\.ts:\d/);
    });

    test.each<[string, () => unknown]>([
      ['rejects', () => Promise.reject(leak())],
      [
        'throws',
        () => {
          throw leak();
        },
      ],
      [
        'yields, then throws',
        async function* () {
          yield 'Half';
          throw leak();
        },
      ],
    ])('a tool that %s is logged, and masked for the model too', async (_, execute) => {
      const tools = { sync: tool({ inputSchema, execute }) };
      const route = await startRoute(server, [callTool('1', 'sync', {}), say('Sorry')], { tools });
      const chat = route.chat();
      await chat.agent.sendMessage('Go');
      const error = 'The tool failed on the server. Its log has the cause.';
      expect(chat.calls()).toMatchObject([{ status: 'error', error }]);
      expect(route.heard().at(-1)).toBe(`result 1: ${error}`);
      expect(route.logged).toEqual([leak()]);
    });

    test('onError chooses the words', async () => {
      const tools = { sync: tool({ inputSchema, execute: () => Promise.reject<string>(leak()) }) };
      const steps = [callTool('1', 'sync', {}), say('Sorry')];
      const chat = (await startRoute(server, steps, { tools, onError: () => 'No such invoice.' })).chat();
      await chat.agent.sendMessage('Go');
      expect(chat.calls()[0]?.error).toBe('No such invoice.');
    });

    test('with no onError, or one that throws, the console gets the error', async () => {
      const log = vi.spyOn(console, 'error').mockImplementation(() => undefined);
      onTestFinished(() => log.mockRestore());
      const model = new MockLanguageModelV3({ doStream: () => Promise.reject(leak()) });
      const broken = () => {
        throw new Error('No logger');
      };
      for (const onError of [undefined, broken]) {
        const route = await startRoute(server, [], { model, onError });
        expect((await route.post({ messages: [HELLO] })).text).toContain('could not answer');
      }
      expect(log.mock.calls.map(([, error]) => error.errors?.[0] ?? error)).toEqual([leak(), leak()]);
    });
  });

  describe('when the browser goes away', () => {
    const endlessModel = () =>
      new MockLanguageModelV3({
        doStream: async ({ abortSignal }) => ({
          stream: new ReadableStream({
            start(controller) {
              for (const part of say('Thinking')) controller.enqueue(part);
              abortSignal?.addEventListener('abort', () => controller.error(abortSignal.reason));
            },
          }),
        }),
      });

    test('Stop aborts the model, and logs nothing', async () => {
      const model = endlessModel();
      const route = await startRoute(server, [], { model });
      const chat = route.chat();
      void chat.agent.sendMessage('Go');
      await vi.waitFor(() => expect(chat.answer()).toBe('Thinking'), 10_000);
      chat.agent.stopGeneration();
      await vi.waitFor(() => expect(model.doStreamCalls[0]?.abortSignal?.aborted).toBe(true), 10_000);
      expect(route.logged).toEqual([]);
    });

    test.each(['signal', 'cancelled body'])('a %s alone aborts a running tool', async (sign) => {
      let toolSignal: AbortSignal | undefined;
      const wait = tool({
        inputSchema,
        execute: (_, { abortSignal }) => new Promise<string>(() => (toolSignal = abortSignal)),
      });
      const route = await startRoute(server, [callTool('1', 'wait', {})], { tools: { wait } });
      const browser = new AbortController();
      const body = JSON.stringify({ messages: [HELLO] });
      const request = new Request(route.api, { method: 'POST', body, signal: browser.signal });
      const reader = (await route.handler(request)).body!.getReader();
      void (async () => {
        while (!(await reader.read()).done);
      })();
      await vi.waitFor(() => expect(toolSignal?.aborted).toBe(false), 10_000);
      if (sign === 'signal') browser.abort();
      else await reader.cancel();
      await vi.waitFor(() => expect(toolSignal?.aborted).toBe(true), 10_000);
    });
  });
});
