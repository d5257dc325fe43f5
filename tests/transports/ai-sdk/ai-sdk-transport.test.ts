import { stepCountIs, tool } from 'ai';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callTool, finish, say, type ModelPart, type RouteOptions } from '../../support/ai-route';
import { AI_7, SDKS } from '../../support/ai-versions';
import { startAiChat } from './chat';

const inputSchema = z.object({ query: z.string() });
const PASSAGES = [
  { title: 'Refunds', url: 'https://example.com/refunds', content: 'Within 30 days.' },
  { title: 'Refunds', url: 'https://example.com/refunds', content: 'To the same card.' },
];
const search_knowledge_base = tool({ inputSchema, execute: async () => PASSAGES });
const SEARCH = callTool('s', 'search_knowledge_base', { query: 'refunds' });
const WEATHER = callTool('w', 'get_weather', { city: 'Oslo' });

describe.each(SDKS)('$name', ({ sdk }) => {
  const setUp = (steps: ModelPart[][], options?: RouteOptions, instructions?: string) =>
    startAiChat(steps, { sdk, ...options }, instructions);

  test('the model gets the instructions and the schemas of the browser tools', async () => {
    const chat = await setUp([say('Hi')], {}, 'Be brief.');
    await chat.agent.sendMessage('Hello');
    expect(chat.heard()).toEqual(['system: Be brief.', 'user: Hello']);
    expect(chat.modelCalls[0]?.tools?.[0]).toMatchObject({
      name: 'get_weather',
      description: 'The weather in a city',
      inputSchema: { required: ['city'], properties: { city: { description: 'A city name' } } },
    });
  });

  describe('server tools', () => {
    test.each([
      { steps: 1, requests: 2 },
      { steps: 5, requests: 1 },
    ])('a search gives sources and an answer on a route of $steps steps', async ({ steps, requests }) => {
      const settings = { tools: { search_knowledge_base }, stopWhen: stepCountIs(steps) };
      const chat = await setUp([SEARCH, say('30 days.'), say('Bye.')], { settings });
      await chat.agent.sendMessage('Refunds?');
      expect(chat.calls()).toMatchObject([{ status: 'completed', runsOn: 'server', result: PASSAGES }]);
      expect(chat.calls()[0]?.sources).toEqual([
        { title: 'Refunds', sourceUrl: 'https://example.com/refunds' },
      ]);
      expect(chat.route).toHaveBeenCalledTimes(requests);
      await chat.agent.sendMessage('Thanks');
      expect(chat.heard().slice(2, 4)).toEqual([
        `result s: ${JSON.stringify(PASSAGES)}`,
        'assistant: 30 days.',
      ]);
    });

    test('a server call and a browser call share a step', async () => {
      const chat = await setUp([[...SEARCH, ...WEATHER], say('Both.')], {
        settings: { tools: { search_knowledge_base } },
      });
      await chat.agent.sendMessage('Go');
      expect([chat.statuses(), chat.ran]).toEqual([['completed', 'completed'], ['get_weather Oslo']]);
      expect(chat.heard().filter((line) => line.startsWith('result'))).toHaveLength(2);
    });

    test('a server tool with the name of a browser tool runs only on the server', async () => {
      const get_weather = tool({ inputSchema: z.object({ city: z.string() }), execute: async () => 'Sunny' });
      const chat = await setUp([WEATHER, say('Sunny.')], { settings: { tools: { get_weather } } });
      await chat.agent.sendMessage('Go');
      expect([chat.calls()[0]?.result, chat.ran, chat.answer()]).toEqual(['Sunny', [], 'Sunny.']);
    });

    test('a preliminary output shows while the call still runs', async () => {
      let proceed = () => {};
      const report = tool({
        inputSchema,
        async *execute() {
          const seen = new Promise<void>((resolve) => (proceed = resolve));
          yield 'Half';
          await seen;
          yield 'Whole';
        },
      });
      const chat = await setUp([callTool('r', 'report', { query: 'q' }), say('Done.')], {
        settings: { tools: { report } },
      });
      const turn = chat.agent.sendMessage('Go');
      await vi.waitFor(
        () => expect(chat.calls()).toMatchObject([{ status: 'executing', partialResult: 'Half' }]),
        20_000,
      );
      proceed();
      await turn;
      expect([chat.statuses(), chat.heard().at(-1)]).toEqual([['completed'], 'result r: Whole']);
    });

    test.each([
      ['throws', tool({ inputSchema, execute: (): string => JSON.parse('{') }), { query: 'q' }, /JSON/],
      ['refuses its arguments', search_knowledge_base, { query: 1 }, /query/],
      ['has no execute', tool({ inputSchema }), { query: 'q' }, /Neither the server nor this app.*"lookup"/],
    ])('a tool that %s fails its card', async (_, lookup, input, cause) => {
      const chat = await setUp([callTool('l', 'lookup', input), say('Sorry.')], {
        settings: { tools: { lookup } },
      });
      await chat.agent.sendMessage('Go');
      expect(chat.calls()).toMatchObject([{ status: 'error', error: expect.stringMatching(cause) }]);
      expect(chat.heard().at(-1)).toMatch(cause);
    });

    test('an input that is no object is shown, and goes back as it came', async () => {
      const shout = tool({ inputSchema: z.string(), execute: async (text) => text.toUpperCase() });
      const chat = await setUp([callTool('x', 'shout', '"hey"'), say('Ok.')], {
        settings: { tools: { shout } },
      });
      await chat.agent.sendMessage('Go');
      expect(chat.calls()).toMatchObject([
        { status: 'completed', arguments: { input: 'hey' }, result: 'HEY' },
      ]);
      expect(chat.heard()).toContain('call x: shout "hey"');
    });

    test("a provider's own search takes the sources, and is never run by a browser tool of its name", async () => {
      const source = { type: 'source', id: '1', title: 'Forecast' } as const;
      const step: ModelPart[] = [
        ...callTool('p', 'get_weather', { city: 'Oslo' }, { providerExecuted: true }),
        { type: 'tool-result', toolCallId: 'p', toolName: 'get_weather', result: 'Rain' },
        { ...source, sourceType: 'url', url: 'https://example.com/oslo' },
        { ...source, sourceType: 'document', mediaType: 'application/pdf' },
        ...say('Rain.'),
        finish('stop'),
      ];
      const chat = await setUp([step, say('Bye.')], { response: { sendSources: true } });
      await chat.agent.sendMessage('Go');
      expect(chat.calls()[0]?.sources?.map(({ sourceUrl }) => sourceUrl)).toEqual([
        'https://example.com/oslo',
        '',
      ]);
      expect([chat.ran, chat.modelCalls.length]).toEqual([[], 1]);
      await chat.agent.sendMessage('Thanks');
      expect(chat.modelCalls[1]?.prompt[1]?.content).toMatchObject([
        { type: 'tool-call', providerExecuted: true },
        { type: 'tool-result' },
        { type: 'text', text: 'Rain.' },
      ]);
    });
  });

  test('reasoning, text and calls go back in their order, with their signatures', async () => {
    const signed = (signature: string) => ({ vendor: { signature } });
    const think = (delta: string, signature: string): ModelPart[] => [
      { type: 'reasoning-start', id: '0' },
      { type: 'reasoning-delta', id: '0', delta },
      { type: 'reasoning-delta', id: '0', delta: '', providerMetadata: signed(signature) },
      { type: 'reasoning-end', id: '0' },
    ];
    const chat = await setUp([
      [
        ...think('Hmm', 'r1'),
        ...say('One. ').slice(0, -1),
        { type: 'text-end', id: '0', providerMetadata: signed('t') },
        ...callTool('w', 'get_weather', { city: 'Oslo' }, { providerMetadata: signed('c') }),
        ...think('', 'r2'),
        ...say('Two.'),
      ],
      say('Done.'),
    ]);
    await chat.agent.sendMessage('Go');
    expect(chat.modelCalls[1]?.prompt[1]?.content).toMatchObject([
      { type: 'reasoning', text: 'Hmm', providerOptions: signed('r1') },
      { type: 'text', text: 'One. ', providerOptions: signed('t') },
      { type: 'tool-call', providerOptions: signed('c') },
      { type: 'reasoning', text: '', providerOptions: signed('r2') },
      { type: 'text', text: 'Two.' },
    ]);
  });

  describe('endings', () => {
    test.each<[ModelPart, string]>([
      [finish('content-filter'), 'content filter'],
      [finish('other'), 'did not say that it had finished'],
      [finish('error'), 'model failed'],
      [{ type: 'error', error: new Error('Overloaded') }, 'Overloaded'],
    ])('ending %# runs nothing and names its cause', async (ending, cause) => {
      const chat = await setUp([[...WEATHER, ending], say('Back.')], { response: { onError: String } });
      await chat.agent.sendMessage('Go');
      expect([chat.statuses(), chat.errors()]).toEqual([['stopped'], [expect.stringContaining(cause)]]);
      await chat.agent.sendMessage('Again');
      expect([chat.ran, chat.answer()]).toEqual([[], 'Back.']);
    });

    test.each([
      ['the finish reason "stop"', [finish('stop')], {}],
      ['a route that sends no finish', [], { sendFinish: false }],
    ])('calls run after %s', async (_, ending, response) => {
      const chat = await setUp([[...WEATHER, ...ending], say('Cold.')], { response });
      await chat.agent.sendMessage('Go');
      expect([chat.ran, chat.answer()]).toEqual([['get_weather Oslo'], 'Cold.']);
    });

    test.each([
      ['get_weather', '{"city": Oslo}', 'not a valid JSON object'],
      ['get_tides', {}, 'no tool named "get_tides"'],
    ])('a route that masks errors still leaves the cause for %s', async (name, input, cause) => {
      const chat = await setUp([callTool('a', name, input), say('Sorry.')], {
        response: { onError: () => 'Oops' },
      });
      await chat.agent.sendMessage('Go');
      expect(chat.calls()).toMatchObject([{ status: 'error', error: expect.stringContaining(cause) }]);
      expect(chat.heard().at(-1)).toContain(cause);
    });

    test('a refused call stays failed when the server goes on and reuses its id', async () => {
      const steps = [callTool('w', 'get_weather', '{"city'), WEATHER, say('Cold.')];
      const chat = await setUp(steps, { settings: { stopWhen: stepCountIs(5) } });
      await chat.agent.sendMessage('Go');
      expect([chat.statuses(), chat.ran]).toEqual([['error', 'completed'], ['get_weather Oslo']]);
    });
  });
});

describe('only ai 7', () => {
  test('custom parts and reasoning files go back in their place', async () => {
    const providerMetadata = { vendor: { signature: 'x' } };
    const data = { type: 'data', data: 'aGk=' };
    const step = [
      { type: 'custom', kind: 'vendor.compaction', providerMetadata },
      ...say('One.'),
      { type: 'reasoning-file', mediaType: 'image/png', data, providerMetadata },
      ...WEATHER,
    ] as ModelPart[];
    const chat = await startAiChat([step, say('Done.')], { sdk: AI_7 });
    await chat.agent.sendMessage('Go');
    expect(chat.modelCalls[1]?.prompt[1]?.content).toMatchObject([
      { type: 'custom', kind: 'vendor.compaction', providerOptions: providerMetadata },
      { type: 'text', text: 'One.' },
      { type: 'reasoning-file', mediaType: 'image/png', providerOptions: providerMetadata },
      { type: 'tool-call' },
    ]);
  });

  test('a step that the server tries again runs its call once', async () => {
    const failed: ModelPart[] = [...WEATHER, { type: 'error', error: new Error('Overloaded') }];
    const settings = { streamRetries: 1 } as RouteOptions['settings'];
    const chat = await startAiChat([failed, WEATHER, say('Cold.')], { sdk: AI_7, settings });
    await chat.agent.sendMessage('Go');
    expect([chat.statuses(), chat.ran, chat.answer()]).toEqual([
      ['completed'],
      ['get_weather Oslo'],
      'Cold.',
    ]);
  });
});
