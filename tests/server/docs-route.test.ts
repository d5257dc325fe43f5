import { once } from 'node:events';
import { createServer as createHttpServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { aiSdkTransport } from 'toolcards/transports';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { isLocalRequest } from '../../.storybook/docs-route/local-request.ts';
import { readModelSettings } from '../../.storybook/docs-route/model-settings.ts';
import { docsRoute } from '../../.storybook/docs-route/plugin.ts';
import { aliases } from '../../scripts/lib/project.js';
import { serve } from '../support/loopback';
import { startChat } from '../transports/chat';

const id = 'guides-built-in-tools--docs';
const page = { id, title: 'Guides/Built-in tools', importPath: './stories/guides/built-in-tools.mdx' };

/** The plugin in a Vite server of its own, over one page of the manual. */
async function startDevServer(env = {}, entry = page) {
  const vite = await createServer({
    configFile: false,
    appType: 'custom',
    resolve: { alias: aliases },
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null, allowedHosts: true },
    plugins: [docsRoute(async () => ({ v: 5, entries: { [entry.id]: entry } }) as never, env)],
  });
  const http = createHttpServer(vite.middlewares);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (http.close().closeAllConnections(), vite.close()));
  const origin = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const api = `${origin}/api/ask-the-docs`;
  return { origin, api, define: vite.config.define, chat: startChat(aiSdkTransport({ api })) };
}

test('the stand-in says what it is, and quotes the manual without its MDX', async () => {
  const { chat, origin } = await startDevServer();
  await chat.agent.sendMessage('What is the raw name?');
  expect(chat.calls()[0]?.sources?.[0]).toEqual({
    title: 'Built-in tools',
    sourceUrl: `${origin}/?path=/docs/${id}`,
  });
  expect(chat.answer()).toMatch(/^\*\*Stand-in model\.[^]*> A built-in tool is one/);
  expect(JSON.stringify(chat.calls()[0]?.result)).not.toMatch(/<Canvas|addon-docs|Guides\//);

  await chat.agent.sendMessage('Zebras?');
  expect(chat.answer()).toMatch(/^\*\*Stand-in model\.[^]*Nothing in it matches/);
});

test.each([
  ['What is it, the line with an icon, title and summary?', '', "A card's one line"],
  ['startedAt', '#props', 'When the call began to run'],
  ['Keyboard', '#keyboard', 'Opens or closes the card'],
  ['chevron', '#classes', '.tc-chevron'],
])('a component page answers %j', async (question, anchor, quoted) => {
  const { chat, origin } = await startDevServer(
    {},
    {
      id: 'primitives-statusheader--docs',
      title: 'Primitives/StatusHeader',
      importPath: './stories/primitives/status-header.stories.tsx',
    },
  );
  await chat.agent.sendMessage(question);
  expect(chat.answer()).toContain(`<${origin}/?path=/docs/primitives-statusheader--docs${anchor}>`);
  expect(chat.answer()).toContain(quoted);
});

test('a file that a page shows can be quoted', async () => {
  const { chat } = await startDevServer(
    {},
    {
      id: 'back-ends-usechat--docs',
      title: 'Back ends/useChat',
      importPath: './stories/back-ends/use-chat.mdx',
    },
  );
  await chat.agent.sendMessage('closeOldDecisions');
  expect(JSON.stringify(chat.calls()[0]?.result)).toContain('export function closeOldDecisions');
});

test('a page may import the file that it shows without its extension', async () => {
  const importPath = './tests/server/shows-a-file.mdx';
  const { chat } = await startDevServer({}, { ...page, importPath });
  await chat.agent.sendMessage('isLocalRequest');
  expect(JSON.stringify(chat.calls()[0]?.result)).toContain('export function isLocalRequest');
});

test('the environment names an OpenAI-compatible model, whose key stays on the server', async () => {
  const search = { name: 'search_knowledge_base', arguments: '{"query":"raw name"}' };
  const choices = [
    { delta: { tool_calls: [{ index: 0, id: '1', function: search }] }, finish_reason: 'tool_calls' },
    { delta: { content: 'It is the title.' }, finish_reason: 'stop' },
  ];
  const heard: unknown[] = [];
  const baseUrl = await serve(async (call) => {
    const { model, messages } = await call.json();
    heard.push([call.url, call.headers.get('authorization'), model, messages.at(-1).content]);
    return new Response(`data: ${JSON.stringify({ choices: [choices.shift()] })}\n\ndata: [DONE]\n\n`);
  });
  const env = { MODEL_BASE_URL: `${baseUrl}/v1`, MODEL_API_KEY: 'sk-test', MODEL_NAME: 'mock-1' };
  const { chat, define } = await startDevServer(env);
  await chat.agent.sendMessage('Hello');
  const sent = [`${baseUrl}/v1/chat/completions`, 'Bearer sk-test', 'mock-1'];
  expect(heard).toEqual([
    [...sent, 'Hello'],
    [...sent, expect.stringContaining('A built-in tool is one')],
  ]);
  expect(chat.answer()).toBe('It is the title.');
  expect(JSON.parse(define?.['import.meta.env.DOCS_ROUTE'])).toEqual({
    api: '/api/ask-the-docs',
    model: 'mock-1',
  });
});

test('another origin or host is refused', async () => {
  const { api, origin } = await startDevServer();
  async function status(headers: Record<string, string>) {
    const [response] = await once(request(api, { headers }).end(), 'response');
    return response.resume().statusCode;
  }
  expect(await status({ origin })).toBe(405);
  for (const other of ['https://example.com', 'http://127.0.0.1:1', 'null']) {
    expect(await status({ origin: other })).toBe(403);
  }
  expect(await status({ host: 'localhost.example.com', origin: 'http://localhost.example.com' })).toBe(403);
});

test.each([
  ['127.0.0.1', true],
  ['::1', true],
  ['::ffff:127.0.0.1', true],
  ['192.0.2.1', false],
  ['::1234', false],
  [undefined, false],
])('a connection from %s is local: %s', (remoteAddress, expected) => {
  expect(isLocalRequest({ socket: { remoteAddress }, headers: { host: 'localhost:6006' } })).toBe(expected);
});

test('half a setting is named', () => {
  expect(() => readModelSettings({ MODEL_BASE_URL: 'http://localhost' })).toThrow('needs MODEL_NAME');
  expect(() => readModelSettings({ MODEL_BASE_URL: 'localhost:1', MODEL_NAME: 'a' })).toThrow('http://');
});
