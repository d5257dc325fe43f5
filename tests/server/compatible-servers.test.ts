import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createOpenAI as createOpenAI7 } from 'ai7-openai';
import type { LanguageModel } from 'ai';
import { createToolHelper } from 'toolcards/core';
import { aiSdkTransport, openAiTransport } from 'toolcards/transports';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { serve, type Handler } from '../support/loopback';
import { chunk, completion, openAiServer } from '../support/openai-server';
import { startChat } from '../transports/chat';
import { ANSWER, END, fragment, OSLO } from '../transports/openai/chat';
import { loadServer, type Server } from './chat-route';

const compatible = (baseURL: string) => createOpenAICompatible({ name: 'local', baseURL })('m');
const openAi6 = (baseURL: string) => createOpenAI({ baseURL, apiKey: 'dummy' }).chat('m');
const openAi7 = (baseURL: string) => createOpenAI7({ baseURL, apiKey: 'dummy' }).chat('m') as never;

describe.each<{ name: string; sdk?: 'ai' | 'ai7'; connect?: (baseURL: string) => LanguageModel }>([
  { name: 'openAiTransport' },
  { name: 'the route, ai 6 and @ai-sdk/openai-compatible', sdk: 'ai', connect: compatible },
  { name: 'the route, ai 7 and @ai-sdk/openai-compatible', sdk: 'ai7', connect: compatible },
  { name: 'the route, ai 6 and @ai-sdk/openai', sdk: 'ai', connect: openAi6 },
  { name: 'the route, ai 7 and @ai-sdk/openai', sdk: 'ai7', connect: openAi7 },
])('a chat completions server behind $name', ({ sdk, connect }) => {
  let server: Server;
  beforeAll(async () => {
    vi.stubGlobal('AI_SDK_LOG_WARNINGS', false);
    if (sdk) server = await loadServer(sdk);
  }, 60_000);

  async function chatWith(handler: Handler) {
    const baseUrl = await serve(handler);
    if (!connect) return startChat(openAiTransport({ baseUrl, model: 'm' }));
    const route = server.createChatHandler({ model: connect(baseUrl), authorize: () => true, onError() {} });
    return startChat(aiSdkTransport({ api: await serve(route) }));
  }

  async function answerWith(...replies: unknown[][]) {
    const chat = await chatWith(openAiServer([...replies, ANSWER]).handler);
    await chat.agent.sendMessage('Go');
    return chat;
  }

  const DOSE = chunk({ role: 'assistant', content: 'The safe dose is 1' });

  test.each([
    ['content_filter: RECITATION', 'content filter'],
    ['sensitive', 'content filter'],
    ['network_error', 'model failed'],
    ['something_new', 'may be incomplete: something_new'],
  ])('an answer that ends with "%s" is not complete', async (reason, cause) => {
    const chat = await answerWith([DOSE, chunk({}, reason), '[DONE]']);
    expect(chat.errors()).toEqual([expect.stringContaining(cause)]);
    await chat.agent.retryResponse();
    expect([chat.errors(), chat.answer()]).toEqual([[], 'Done.']);
  });

  test('an answer whose stream just ends is not complete', async () => {
    expect((await answerWith([DOSE])).errors()).toHaveLength(1);
  });

  test.each(['stop', 'eos', 'end_turn', 'COMPLETE'])(
    'an answer that ends with "%s" is complete',
    async (reason) => {
      const chat = await answerWith([DOSE, chunk({}, reason), '[DONE]']);
      expect([chat.errors(), chat.answer()]).toEqual([[], 'The safe dose is 1']);
    },
  );

  test('a paused turn goes on', async () => {
    const chat = await answerWith([DOSE, chunk({}, 'pause_turn'), '[DONE]']);
    expect([chat.errors(), chat.answer()]).toEqual([[], expect.stringMatching(/dose is 1.*Done\.$/s)]);
  });

  test.each([[['{}', OSLO]], [['{}', '', '{"city":', '"Oslo"}']], [['{', '}', OSLO]], [[OSLO, '{}']]])(
    'a call whose fragments are %j runs with its real arguments',
    async ([first, ...rest]) => {
      const chat = await answerWith([
        fragment({ index: 0, id: 'a', type: 'function' }, 'get_weather', first),
        ...rest.map((piece) => fragment({ index: 0 }, undefined, piece)),
        ...END,
      ]);
      expect([chat.statuses(), chat.ran, chat.answer()]).toEqual([
        ['completed'],
        ['get_weather Oslo'],
        'Done.',
      ]);
    },
  );

  test.each([
    "Invalid 'tools': array too long. Expected an array with maximum length 128, but got an array with length 129 instead.",
    "'tools' : maximum number of items is 128",
  ])('129 tools that are refused with "%s" are named as the cause', async (message) => {
    const chat = await chatWith(() => Response.json({ error: { message } }, { status: 400 }));
    const tools = Array.from({ length: 129 }, (_, index) =>
      createToolHelper()({
        name: `t${index}`,
        description: 'A tool',
        parameters: { type: 'object' },
        execute() {},
      }),
    );
    chat.agent.updateOptions({ tools });
    await chat.agent.sendMessage('Go');
    expect(chat.errors()).toEqual([expect.stringContaining(connect ? 'cannot take 129 tools' : message)]);
  });

  // OpenAI's own package neither reads reasoning nor sends it back.
  test.skipIf(connect && connect !== compatible)(
    "DeepSeek's thinking mode accepts a new message after Stop at an approval",
    async () => {
      const thought = chunk({ role: 'assistant', reasoning_content: 'It has to go.' });
      const { handler, bodies } = openAiServer([
        [thought, ...completion({ calls: [['a', 'delete_file', { path: 'a' }]] })],
        completion({ text: 'With no thought.' }),
        ANSWER,
      ]);
      const chat = await chatWith(async (request) => {
        const { messages } = await request.clone().json();
        return messages.some(({ role, reasoning_content }) => role === 'assistant' && !reasoning_content)
          ? Response.json({ error: { message: '`reasoning_content` must be passed back' } }, { status: 400 })
          : handler(request);
      });
      void chat.agent.sendMessage('Go');
      await chat.reaches('approval_requested');
      chat.agent.stopGeneration();
      await chat.agent.sendMessage('Leave it');
      await chat.agent.sendMessage('Thanks');
      expect([chat.errors(), chat.answer()]).toEqual([[], 'Done.']);
      expect(bodies[2]?.messages[1]).toMatchObject({ reasoning_content: 'It has to go.' });
    },
  );
});
