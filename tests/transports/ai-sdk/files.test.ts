import { aiSdkTransport } from 'toolcards/transports';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { loadServer, type Server } from '../../server/chat-route';
import { AI_6, aiRoute, say } from '../../support/ai-route';
import { AI_7 } from '../../support/ai-versions';
import { serve } from '../../support/loopback';
import { ANTHROPIC } from '../../support/providers/anthropic';
import { GOOGLE } from '../../support/providers/google';
import { OPENAI } from '../../support/providers/openai';
import {
  DAMAGED_PICTURE,
  startProvider,
  type Provider,
  type ProviderStep,
} from '../../support/providers/provider-server';
import { startChat } from '../chat';
import { startAiChat } from './chat';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const PDF = btoa('%PDF-1.7\n%%EOF');
const fileOf = (base64: string, name: string, type = '') =>
  new File([Buffer.from(base64, 'base64')], name, { type });

describe.each([
  { major: 6, route: 'createChatHandler' },
  { major: 6, route: 'a plain route' },
  { major: 7, route: 'createChatHandler' },
  { major: 7, route: 'a plain route' },
] as const)('ai $major behind $route', ({ major, route }) => {
  const sdk = major === 6 ? AI_6 : AI_7;
  let server: Server;
  beforeAll(async () => {
    vi.stubGlobal('AI_SDK_LOG_WARNINGS', false);
    server = await loadServer(major === 6 ? 'ai' : 'ai7');
  }, 60_000);

  async function start(provider: Provider, steps: ProviderStep[]) {
    const api = await startProvider(provider, steps);
    const settings = {
      model: provider.connect(major, api.url).model,
      providerOptions: provider.providerOptions,
    };
    const handler =
      route === 'createChatHandler'
        ? server.createChatHandler({
            authorize: () => true,
            ...settings,
            attachments: { accept: '*/*' },
            onError: String,
          })
        : aiRoute([], { sdk, settings, response: { onError: String } }).handler;
    const chat = startChat(aiSdkTransport({ api: await serve(handler) }));
    return { ...chat, api, sent: () => JSON.stringify(api.bodies.at(-1)) };
  }

  describe.each([ANTHROPIC, OPENAI, GOOGLE])('$name', (provider) => {
    test('reasoning shows, and still goes back signed', async () => {
      const { agent, api, errors } = await start(provider, [{ text: 'One.' }, { text: 'Two.' }]);
      await agent.sendMessage('Hi');
      await agent.sendMessage('More');
      expect(agent.getMessages()[1]?.parts).toEqual([
        { type: 'reasoning', content: 'Thought 1', durationMs: expect.any(Number) },
        { type: 'text', content: 'One.' },
      ]);
      expect([errors(), api.signatures()]).toEqual([[], ['sig-1']]);
    });

    test('everyday files reach the model, with or without words, and again after a save', async () => {
      const { agent, errors, sent } = await start(provider, [{ text: 'One.' }, { text: 'Two.' }]);
      await agent.sendMessage('', { files: [fileOf(PNG, 'Screenshot 1 \u202e"é"\n.png', 'image/png')] });
      agent.importConversation(JSON.stringify(agent.exportConversation()));
      const files = [
        fileOf(PDF, 'scan'),
        new File([Buffer.from('Café;3', 'latin1')], 'sales.csv', { type: 'application/vnd.ms-excel' }),
        new File([Buffer.from('\ufeffGrüße', 'utf16le')], 'notes.txt', { type: 'text/plain' }),
        new File(['<svg id=logo>'], 'logo.svg', { type: 'image/svg+xml' }),
        new File([], 'empty.png', { type: 'image/png' }),
      ];
      await agent.sendMessage('And these?', { files });
      expect(errors()).toEqual([]);
      for (const content of [PNG, PDF, 'Café;3', '\\nGrüße', '<svg id=logo>', 'is not included: it is empty'])
        expect(sent()).toContain(content);
    });

    test('a picture that the provider refuses gives the cause, and the next message works', async () => {
      const { agent, errors, answer, sent } = await start(provider, [{ text: 'Hello.' }]);
      await agent.sendMessage('Look', { files: [fileOf(DAMAGED_PICTURE, 'cut.png')] });
      await agent.sendMessage('Hello?');
      expect([errors(), answer()]).toEqual([[expect.stringContaining('Could not process image')], 'Hello.']);
      expect(sent()).toContain('cut.png');
    });

    test('a type that the provider may not know is no dead end', async () => {
      const { agent, answer } = await start(provider, [{ text: 'Hello.' }, { text: 'Hello.' }]);
      await agent.sendMessage('Look', {
        files: [new File(['PK\0\0'], 'a.zip', { type: 'application/zip' })],
      });
      await agent.sendMessage('Hello?');
      expect(answer()).toBe('Hello.');
    });

    test.each<ProviderStep>([
      { text: 'Half', ending: 'hang' },
      { calls: [['a', 'delete_file', { path: 'a.txt' }]] },
    ])('a retry after Stop at %j is accepted', async (step) => {
      const { agent, errors, answer, ran, reaches } = await start(provider, [step, { text: 'Whole.' }]);
      void agent.sendMessage('Hi');
      await (step.calls
        ? reaches('approval_requested')
        : vi.waitFor(() => expect(answer()).toBe('Half'), 20_000));
      agent.stopGeneration();
      await agent.retryResponse();
      expect([errors(), answer(), ran]).toEqual([[], 'Whole.', []]);
    });
  });

  test('a picture that Gemini draws is an answer, and goes back with its signature', async () => {
    const { agent, api, errors } = await start(GOOGLE, [{ picture: PNG }, { text: 'Done.' }]);
    await agent.sendMessage('Draw');
    await agent.sendMessage('Brighter');
    const url = `data:image/png;base64,${PNG}`;
    expect([errors(), agent.getMessages()[1]?.parts?.at(-1)]).toEqual([
      [],
      { type: 'file', mediaType: 'image/png', url },
    ]);
    expect(api.bodies[1]).toHaveProperty(
      'contents.1.parts',
      expect.arrayContaining([
        { inlineData: { mimeType: 'image/png', data: PNG }, thoughtSignature: 'sig-1' },
      ]),
    );
  });
});

describe.each([
  { name: 'ai 6', sdk: AI_6 },
  { name: 'ai 7', sdk: AI_7 },
])('$name', ({ sdk }) => {
  test('a source that belongs to no call shows with the answer', async () => {
    const source = {
      type: 'source',
      sourceType: 'url',
      id: '1',
      url: 'https://example.com/a',
      title: 'A',
    } as const;
    const { agent } = await startAiChat([[source, ...say('High tide.'), source]], {
      sdk,
      response: { sendSources: true },
    });
    await agent.sendMessage('Tides?');
    expect(agent.getMessages()[1]?.parts).toEqual([
      { type: 'text', content: 'High tide.' },
      { type: 'source', source: { title: 'A', sourceUrl: source.url } },
    ]);
  });

  test('parts of reasoning that follow each other are paragraphs on the page, and go back apart', async () => {
    const think = (id: string) =>
      [
        { type: 'reasoning-start', id },
        { type: 'reasoning-delta', id, delta: id },
        { type: 'reasoning-end', id },
      ] as const;
    const { agent, heard } = await startAiChat(
      [[...think('One'), ...think('Two'), ...say('Yes')], say('Ok')],
      { sdk },
    );
    await agent.sendMessage('Hi');
    await agent.sendMessage('More');
    expect(agent.getMessages()[1]?.parts?.[0]).toMatchObject({ content: 'One\n\nTwo' });
    expect(heard()).toEqual(['user: Hi', 'reasoning: One', 'reasoning: Two', 'assistant: Yes', 'user: More']);
  });
});
