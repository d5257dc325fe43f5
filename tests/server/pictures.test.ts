import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { tool } from 'ai';
import { aiSdkTransport } from 'toolcards/transports';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { showPictures } from '../../stories/back-ends/ai-sdk/show-pictures';
import { aiRoute, callTool, say } from '../support/ai-route';
import { SDKS } from '../support/ai-versions';
import { serve } from '../support/loopback';
import { completion, openAiServer } from '../support/openai-server';
import { NOTED, PNG, PNG_URL, screenshotTool, SHOWN } from '../support/pictures';
import { fromModelCall } from '../support/prompts';
import { ANTHROPIC } from '../support/providers/anthropic';
import { GOOGLE } from '../support/providers/google';
import { OPENAI } from '../support/providers/openai';
import { startProvider } from '../support/providers/provider-server';
import { StrictProvider } from '../support/strict-provider';
import { startChat } from '../transports/chat';
import { assistant, HELLO, loadServer, ROUTE_SDKS, startRoute, type Server } from './chat-route';

const onServer = (fields = {}) => ({
  screenshot: tool({
    inputSchema: z.object({}),
    execute: () => ({ page: 'Home', shot: PNG_URL }),
    ...fields,
  }),
});

/** Takes a screenshot, and sends one more message after a reload. */
async function look(api: string, runsOn: string) {
  const chat = startChat(aiSdkTransport({ api }));
  if (runsOn === 'browser') chat.agent.updateOptions({ tools: [screenshotTool()] });
  await chat.agent.sendMessage('Look');
  const next = startChat(aiSdkTransport({ api }));
  next.agent.importConversation(JSON.stringify(chat.agent.exportConversation()));
  await next.agent.sendMessage('More');
  expect([next.errors(), next.statuses(), next.answer()]).toEqual([[], ['completed'], 'Yes.']);
}

const STEPS = [
  { calls: [['a', 'screenshot', {}] as [string, string, object]] },
  { text: 'Seen.' },
  { text: 'Yes.' },
];
const timesIn = (body: unknown) => JSON.stringify(body).split(PNG).length - 1;

describe.each([6, 7] as const)('ai %i', (major) => {
  let server: Server;
  beforeAll(async () => void (server = await loadServer(major === 6 ? 'ai' : 'ai7')), 60_000);

  describe.each(['browser', 'server'])('a picture from a tool of the %s', (runsOn) => {
    const tools = runsOn === 'server' ? onServer() : {};

    test.each([
      { ...ANTHROPIC, part: `"source":{"type":"base64","media_type":"image/png","data":"${PNG}"}` },
      { ...OPENAI, part: `"type":"input_image","image_url":"${PNG_URL}"` },
      { ...GOOGLE, part: `"inlineData":{"mimeType":"image/png","data":"${PNG}"}` },
    ])('reaches $name inside its result', async (provider) => {
      const warn = vi.fn();
      vi.stubGlobal('AI_SDK_LOG_WARNINGS', warn);
      const api = await startProvider(provider, STEPS);
      const { model } = provider.connect(major, api.url);
      await look(
        await serve(
          server.createChatHandler({
            authorize: () => true,
            model,
            tools,
            providerOptions: provider.providerOptions,
          }),
        ),
        runsOn,
      );
      expect(api.bodies.map(timesIn)).toEqual([0, 1, 1]);
      expect(JSON.stringify(api.bodies[1])).toContain(provider.part);
      expect(JSON.stringify(api.results())).toContain('[Picture 1, attached]');
      expect(JSON.stringify(warn.mock.calls)).not.toContain('image-data');
    });

    describe.each([
      ['openai.chat', (baseURL: string) => createOpenAI({ baseURL, apiKey: 'dummy' }).chat('m')],
      ['openai-compatible', (baseURL: string) => createOpenAICompatible({ baseURL, name: 'local' })('m')],
    ])('on %s', (_name, connect) => {
      test.each([
        { isBlind: false, result: SHOWN, pictures: [0, 1, 1], refusals: 0 },
        { isBlind: true, result: NOTED, pictures: [0, 0, 0], refusals: 1 },
      ])(
        'follows its result, or is a note (blind: $isBlind)',
        async ({ isBlind, result, pictures, refusals }) => {
          vi.stubGlobal('AI_SDK_LOG_WARNINGS', false);
          const api = openAiServer(STEPS.map(completion));
          const url = await serve(async (request) =>
            isBlind && (await request.clone().text()).includes('image_url')
              ? Response.json(
                  { error: { message: 'this model does not support image input' } },
                  { status: 400 },
                )
              : api.handler(request),
          );
          const onError = vi.fn();
          await look(
            await serve(
              server.createChatHandler({ authorize: () => true, model: connect(url), tools, onError }),
            ),
            runsOn,
          );
          const provider = new StrictProvider();
          expect(api.prompts().flatMap((prompt) => provider.check(prompt))).toEqual([]);
          expect([api.bodies[2]?.messages[2]?.content, api.bodies.map(timesIn)]).toEqual([result, pictures]);
          expect(onError).toHaveBeenCalledTimes(refusals);
        },
      );
    });
  });
});

describe.each(ROUTE_SDKS)('the route on %s', (sdk) => {
  let server: Server;
  beforeAll(async () => void (server = await loadServer(sdk)), 60_000);

  test.each([
    ['a call that text follows', {}, [0, 1, 1]],
    ['an approved call', { needsApproval: true }, [0, 1, 1]],
  ])('keeps what the model has read of %s', async (_name, fields, pictures) => {
    const steps = [[...callTool('a', 'screenshot', {}), ...say('Wait.')], say('Seen.'), say('Yes.')];
    const route = await startRoute(server, steps, { tools: onServer(fields) });
    const chat = route.chat();
    const turn = chat.agent.sendMessage('Look');
    if ('needsApproval' in fields) {
      await chat.reaches('approval_requested');
      chat.agent.approveToolCall('a');
    }
    await turn;
    await chat.agent.sendMessage('More');
    const { doStreamCalls } = route.model;
    const provider = new StrictProvider();
    expect(doStreamCalls.flatMap((call) => provider.check(fromModelCall(call)))).toEqual([]);
    expect([chat.errors(), chat.answer(), doStreamCalls.map(({ prompt }) => timesIn(prompt))]).toEqual([
      [],
      'Yes.',
      pictures,
    ]);
  });

  test("runs an approved call beside a browser's picture, and places that picture once in every step", async () => {
    const route = await startRoute(server, [
      [...callTool('r', 'refund', { account: 'a' }), ...callTool('a', 'screenshot', {})],
      callTool('l', 'look_up', { account: 'a' }),
      say('Seen.'),
      say('Yes.'),
    ]);
    const chat = route.chat();
    chat.agent.updateOptions({ tools: [screenshotTool()] });
    const turn = chat.agent.sendMessage('Look');
    await chat.reaches('approval_requested', 'completed');
    chat.agent.approveToolCall('r');
    await turn;
    await chat.agent.sendMessage('More');
    const { doStreamCalls } = route.model;
    const provider = new StrictProvider();
    expect(doStreamCalls.flatMap((call) => provider.check(fromModelCall(call)))).toEqual([]);
    expect([chat.errors(), route.ranOnServer]).toEqual([[], ['refund a', 'look_up a']]);
    expect(doStreamCalls.map(({ prompt }) => timesIn(prompt))).toEqual([0, 1, 1, 1]);
  });

  test.each([
    ['a data URL', { mediaType: 'image/png', data: PNG_URL }],
    ['another type', { mediaType: 'application/pdf', data: PNG }],
    ['nothing', null],
  ])('refuses %s as a picture', async (_name, picture) => {
    const route = await startRoute(server, []);
    const call = { type: 'dynamic-tool', toolName: 'screenshot', toolCallId: 'a', input: {} };
    const callProviderMetadata = { toolcards: { shown: { text: 'See', pictures: [picture] } } };
    const messages = [
      HELLO,
      assistant({ ...call, state: 'output-available', output: 'See', callProviderMetadata }),
    ];
    expect(await route.post({ messages })).toEqual({
      status: 400,
      text: expect.stringContaining('must be base64'),
    });
  });
});

test.each([
  ['that knows nothing of pictures', Infinity],
  ['behind a low limit on bodies', 0],
])('a plain route %s gives its model the note', async (_name, limit) => {
  const route = aiRoute([callTool('a', 'screenshot', {}), say('Seen.'), say('Yes.')]);
  const api = await serve(async (request) =>
    timesIn(await request.clone().text()) > limit
      ? new Response('', { status: 413 })
      : route.handler(request),
  );
  await look(api, 'browser');
  expect(fromModelCall(route.modelCalls.at(-1)).messages[2]?.text).toBe(NOTED);
});

test.each(SDKS)(
  "the manual's lines give the picture to Anthropic from a plain route on $name",
  async ({ name, sdk }) => {
    vi.stubGlobal('AI_SDK_LOG_WARNINGS', false);
    const api = await startProvider(ANTHROPIC, STEPS);
    const { model } = ANTHROPIC.connect(name === 'ai 6' ? 6 : 7, api.url);
    const convertToModelMessages: typeof sdk.convertToModelMessages = async (...given) =>
      showPictures(await sdk.convertToModelMessages(...given));
    const settings = { model, providerOptions: ANTHROPIC.providerOptions };
    await look(
      await serve(aiRoute([], { sdk: { ...sdk, convertToModelMessages }, settings }).handler),
      'browser',
    );
    expect(JSON.stringify(api.bodies[2])).toContain(`"media_type":"image/png","data":"${PNG}"`);
  },
);
