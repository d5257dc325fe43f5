import { stepCountIs, tool } from 'ai';
import { aiSdkTransport } from 'toolcards/transports';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { loadServer, type Server } from '../../server/chat-route';
import { AI_6, aiRoute, type RouteOptions } from '../../support/ai-route';
import { AI_7 } from '../../support/ai-versions';
import { serve } from '../../support/loopback';
import { ANTHROPIC } from '../../support/providers/anthropic';
import { GOOGLE } from '../../support/providers/google';
import { OPENAI, OPENAI_UNSTORED } from '../../support/providers/openai';
import {
  PAGE,
  startProvider,
  type Provider,
  type ProviderStep,
} from '../../support/providers/provider-server';
import { startChat } from '../chat';

type Call = NonNullable<ProviderStep['calls']>[number];

const WEATHER: Call = ['a', 'get_weather', { city: 'Oslo' }];
const BACK = { text: 'Back again.' };
// What the manual tells a plain route to add.
const messageMetadata = ({ part }) =>
  part.type === 'finish' ? { rawFinishReason: part.rawFinishReason } : undefined;
const signed = (...steps: number[]) => steps.map((n) => `sig-${n}`);

describe.each([
  { major: 6, route: 'createChatHandler' },
  { major: 6, route: 'a plain route' },
  { major: 7, route: 'createChatHandler' },
  { major: 7, route: 'a plain route' },
] as const)('ai $major behind $route', ({ major, route }) => {
  let server: Server;
  beforeAll(async () => {
    vi.stubGlobal('AI_SDK_LOG_WARNINGS', false);
    server = await loadServer(major === 6 ? 'ai' : 'ai7');
  }, 60_000);

  async function start(provider: Provider, steps: ProviderStep[], plain: RouteOptions = {}) {
    const api = await startProvider(provider, steps);
    const { model, tools: providersTools } = provider.connect(major, api.url);
    const refunds: string[] = [];
    const inputSchema = z.object({ account: z.string() });
    const tools = {
      ...providersTools,
      look_up: tool({ inputSchema, execute: ({ account }) => ({ account }) }),
      sync: tool({ inputSchema, execute: () => Promise.reject<string>(new Error('The ledger is locked')) }),
      refund: tool({ inputSchema, needsApproval: true, execute: ({ account }) => refunds.push(account) }),
    };
    const settings = { model, tools, providerOptions: provider.providerOptions };
    const handler =
      route === 'createChatHandler'
        ? server.createChatHandler({ authorize: () => true, ...settings, onError: String })
        : aiRoute([], {
            sdk: major === 6 ? AI_6 : AI_7,
            settings: { ...settings, ...plain.settings },
            response: plain.response ?? { sendSources: true, onError: String },
          }).handler;
    const transport = aiSdkTransport({ api: await serve(handler) });
    function reopen({ agent }: ReturnType<typeof startChat>) {
      const next = startChat(transport);
      next.agent.importConversation(JSON.stringify(agent.exportConversation()));
      return next;
    }
    return { api, refunds, reopen, chat: startChat(transport) };
  }

  describe.each([ANTHROPIC, OPENAI, OPENAI_UNSTORED, GOOGLE])('$name', (provider) => {
    test('three turns with a save between them give every signature back', async () => {
      const { api, chat, reopen } = await start(provider, [
        { text: 'Hello.' },
        { text: 'Looking.', calls: [WEATHER] },
        { text: 'Cold.' },
        BACK,
      ]);
      await chat.agent.sendMessage('Hi');
      await chat.agent.sendMessage('Weather?');
      const next = reopen(chat);
      await next.agent.sendMessage('Thanks');
      expect([next.errors(), next.statuses(), next.answer()]).toEqual([[], ['completed'], BACK.text]);
      expect(api.results()).toEqual(['{"city":"Oslo","celsius":4}']);
      expect(api.signatures()).toEqual(signed(1, 2, 3));
    });

    test('an answer is regenerated and a message edited, and the calls that ran go back signed', async () => {
      const { api, chat, reopen } = await start(provider, [
        { calls: [WEATHER] },
        { text: 'Looking.', calls: [['b', 'look_up', { account: 'a' }]] },
        { text: 'Cold.' },
        { calls: [['c', 'refund', { account: 'a' }]] },
        BACK,
      ]);
      await chat.agent.sendMessage('Weather?');
      api.expectRewind();
      void chat.agent.regenerate(chat.agent.getMessages()[1].id);
      await chat.reaches('completed', 'completed', 'approval_requested');
      const next = reopen(chat);
      api.expectRewind();
      await next.agent.editMessage(next.agent.getMessages()[0].id, 'Tides?');
      expect([next.errors(), next.statuses(), next.answer()]).toEqual([
        [],
        ['completed', 'completed'],
        BACK.text,
      ]);
      // OpenAI ties reasoning to the text after it, which has gone.
      expect(api.signatures()).toEqual(provider.name.startsWith('OpenAI') ? signed(1) : signed(1, 2));
      expect(JSON.stringify(api.bodies.at(-1))).not.toMatch(/Weather\?|Looking|Cold/);
    });

    test("an answer with the provider's own search is regenerated", async () => {
      const { api, chat } = await start(provider, [{ search: 'whole', text: 'High tide.' }, BACK]);
      await chat.agent.sendMessage('Tides?');
      api.expectRewind();
      await chat.agent.regenerate(chat.agent.getMessages()[1].id);
      expect([chat.errors(), chat.answer()]).toEqual([[], BACK.text]);
      expect(JSON.stringify(api.bodies.at(-1))).not.toContain('High tide');
    });

    test('calls that are allowed, denied, failed and refused are answered, here and on the server', async () => {
      const calls: Call[] = [
        ['a', 'delete_file', { path: 'a.txt' }],
        ['b', 'delete_file', { path: 'b.txt' }],
        ['c', 'save', {}],
        ['d', 'get_weather', { city: 7 }],
        ['e', 'refund', { account: 'yes' }],
        ['f', 'refund', { account: 'no' }],
      ];
      // The SDK gives the model an approved call's result last, and only our route puts it back in order.
      if (route === 'a plain route') calls.push(...calls.splice(4, 1));
      const { api, chat, refunds, reopen } = await start(provider, [
        { calls },
        { text: 'Done.' },
        BACK,
        BACK,
      ]);
      void chat.agent.sendMessage('Tidy up');
      const asks = 'approval_requested';
      await chat.reaches(asks, asks, 'error', 'error', asks, asks);
      const next = reopen(chat);
      for (const id of ['a', 'e']) next.agent.approveToolCall(id);
      for (const id of ['b', 'f']) next.agent.rejectToolCall(id, { reason: 'Still needed' });
      await vi.waitFor(() => expect(next.agent.getIsStreaming()).toBe(false), 20_000);
      await next.agent.sendMessage('More');
      await next.agent.sendMessage('And more');
      expect([next.errors(), next.ran, refunds]).toEqual([[], ['delete_file a.txt'], ['yes']]);
      const statuses = [...'abcdef'].map((id) => next.agent.getToolCall(id)?.status);
      expect(statuses).toEqual(['completed', 'denied', 'error', 'error', 'completed', 'denied']);
      expect(api.results().filter((text) => text.includes('Still needed'))).toHaveLength(2);
      expect(api.signatures()).toEqual(signed(1, 2, 3));
    });

    test("a server's results, errors and refusals stay as the model read them", async () => {
      const { api, chat, reopen } = await start(provider, [
        { calls: [['a', 'look_up', { account: 'a' }]] },
        { calls: [['b', 'sync', { account: 'a' }]] },
        { calls: [['c', 'look_up', { account: 7 }]] },
        { calls: [['d', 'get_tides', {}]] },
        { text: 'Sorry.' },
        BACK,
      ]);
      await chat.agent.sendMessage('Go');
      const next = reopen(chat);
      await next.agent.sendMessage('Again');
      expect([next.errors(), next.statuses()]).toEqual([[], ['completed', 'error', 'error', 'error']]);
      expect(api.results()).toEqual(
        ['"a"', 'The ledger is locked', 'look_up', 'get_tides'].map((text) => expect.stringContaining(text)),
      );
    });

    test("the provider's own search gets a card, and its answer needs no stand-in", async () => {
      const { api, chat, reopen } = await start(provider, [
        { search: 'whole', text: 'High at noon.' },
        { calls: [WEATHER] },
        { text: 'Cold.' },
        BACK,
      ]);
      await chat.agent.sendMessage('Tides?');
      const next = reopen(chat);
      await next.agent.sendMessage('Weather?');
      await next.agent.sendMessage('Thanks');
      expect(next.errors()).toEqual([]);
      expect(next.calls()).toMatchObject([
        { status: 'completed', runsOn: 'server' },
        { status: 'completed' },
      ]);
      expect(JSON.stringify(api.bodies)).not.toMatch(/This turn ended|Go on/);
      expect(api.signatures()).toEqual(signed(1, 2, 3));
    });

    test('an answer whose stream just ends is not complete', async () => {
      const { chat } = await start(provider, [{ text: 'The safe dose is 1', ending: 'cut' }, BACK]);
      await chat.agent.sendMessage('How much?');
      expect(chat.errors()).toHaveLength(1);
      await chat.agent.sendMessage('Again');
      expect(chat.answer()).toBe(BACK.text);
    });

    test('Stop in an answer or an approval, and a token limit, leave a history that is accepted', async () => {
      const { chat, refunds, reopen } = await start(provider, [
        { text: 'Well,', ending: 'hang' },
        { calls: [['b', 'refund', { account: 'a' }]] },
        { calls: [WEATHER], ending: 'token-limit' },
        { ending: 'token-limit' },
        BACK,
      ]);
      void chat.agent.sendMessage('Think');
      await vi.waitFor(() => expect(chat.answer()).toBe('Well,'), 20_000);
      chat.agent.stopGeneration();
      void chat.agent.sendMessage('Refund');
      await chat.reaches('approval_requested');
      chat.agent.stopGeneration();
      const next = reopen(chat);
      for (const text of ['Weather?', 'Think hard', 'Again']) await next.agent.sendMessage(text);
      expect(next.errors()).toEqual(Array(2).fill(expect.stringContaining('token limit')));
      expect([next.statuses(), next.ran, refunds, next.answer()]).toEqual([
        ['stopped', 'stopped'],
        [],
        [],
        BACK.text,
      ]);
    });
  });

  test.each([undefined, 'whole'] as const)(
    "Anthropic's paused turn goes on after the search %s",
    async (search) => {
      const steps: ProviderStep[] = [
        { search, text: 'The safe dose is 1', ending: 'pause' },
        { text: '0 mg.' },
        BACK,
      ];
      const { chat, reopen } = await start(ANTHROPIC, steps, { response: { messageMetadata } });
      await chat.agent.sendMessage('How much?');
      expect([chat.errors(), chat.answer()]).toEqual([[], expect.stringMatching(/dose is 1.*0 mg\.$/s)]);
      const next = reopen(chat);
      await next.agent.sendMessage('Thanks');
      expect(next.answer()).toBe(BACK.text);
    },
  );

  if (route === 'a plain route')
    describe('a route that takes several steps', () => {
      const settings = { stopWhen: stepCountIs(5) };
      const onError = () => 'Something failed.';
      const sync: ProviderStep = { calls: [['a', 'sync', { account: 'a' }]] };

      test.each([{}, { onError, redactToolErrors: false }])('keeps its errors with %o', async (response) => {
        const steps: ProviderStep[] = [
          sync,
          { calls: [['b', 'look_up', { account: 7 }]] },
          { text: 'Sorry.' },
          BACK,
        ];
        const { api, chat, reopen } = await start(ANTHROPIC, steps, { settings, response });
        await chat.agent.sendMessage('Go');
        const heard = api.results();
        const next = reopen(chat);
        await next.agent.sendMessage('Again');
        expect([next.errors(), next.statuses(), api.results()]).toEqual([[], ['error', 'error'], heard]);
      });

      test('cannot keep an error that it hides from the browser alone', async () => {
        const steps = [sync, { text: 'Sorry.' }, BACK];
        const { api, chat } = await start(ANTHROPIC, steps, { settings, response: { onError } });
        await chat.agent.sendMessage('Go');
        expect(api.results()).toEqual([expect.stringContaining('The ledger is locked')]);
        api.expectRewrite();
        await chat.agent.sendMessage('Again');
        expect(api.results()).toEqual(['Something failed.']);
      });
    });

  describe("Anthropic's web search", () => {
    test('an error goes back with its code', async () => {
      const { api, chat } = await start(ANTHROPIC, [{ search: 'failed', text: 'No luck.' }, BACK]);
      await chat.agent.sendMessage('Tides?');
      await chat.agent.sendMessage('Again');
      expect([chat.errors(), chat.statuses()]).toEqual([[], ['error']]);
      expect(JSON.stringify(api.bodies[1])).toContain('"error_code":"max_uses_exceeded"');
    });

    test.each<[string, Call[] | undefined]>([
      ['a browser tool', [WEATHER]],
      ['a server tool', [['a', 'look_up', { account: 'a' }]]],
      ['a pause', undefined],
    ])('its result may come after %s', async (_, calls) => {
      const { api, chat, reopen } = await start(ANTHROPIC, [
        { search: 'call', calls },
        { search: 'result', text: 'High at noon.' },
        BACK,
      ]);
      await chat.agent.sendMessage('Tides?');
      expect([chat.errors(), chat.answer()]).toEqual([[], 'High at noon.']);
      expect(chat.calls()[0]).toMatchObject({ status: 'completed', sources: [{ sourceUrl: PAGE.url }] });
      // A UI message holds a result beside its call, and only our route moves it back to its own step.
      if (route === 'a plain route' && calls) api.expectRewrite();
      const next = reopen(chat);
      await next.agent.sendMessage('Thanks');
      expect([next.errors(), next.answer()]).toEqual([[], BACK.text]);
      if (!calls) return;
      const { messages } = api.bodies.at(-1) as { messages: object[] };
      const holder = messages.findIndex((each) => JSON.stringify(each).includes('web_search_tool_result'));
      expect(holder).toBe(route === 'a plain route' ? 1 : 3);
    });

    test('it waits for an approval, across a save or a message', async () => {
      const { chat, reopen } = await start(ANTHROPIC, [
        { search: 'call', calls: [['a', 'delete_file', { path: 'a.txt' }]] },
        BACK,
      ]);
      void chat.agent.sendMessage('Go');
      await chat.reaches('executing', 'approval_requested');
      const next = reopen(chat);
      await next.agent.sendMessage('Never mind');
      expect([next.errors(), next.statuses(), next.answer()]).toEqual([
        [],
        ['stopped', 'stopped'],
        BACK.text,
      ]);
    });
  });
});
