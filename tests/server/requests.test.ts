import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { tool } from 'ai';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { say } from '../support/ai-route';
import { serve } from '../support/loopback';
import { assistant, HELLO, loadServer, startRoute, user, type Server } from './chat-route';

const MB = 2 ** 20;
const CALL = { type: 'tool-look_up', toolCallId: '1', input: {} };

describe.each(['ai', 'ai7'] as const)('on %s', (sdk) => {
  let server: Server;
  beforeAll(async () => void (server = await loadServer(sdk)), 60_000);

  test.each<[unknown, string]>([
    [undefined, 'The body is not JSON'],
    [null, 'must be a JSON object'],
    [{}, '`messages` must be an array'],
    [{ messages: [] }, 'at least one message'],
    [{ messages: [HELLO, null] }, '`messages.1` is not valid'],
    [{ messages: [{ ...HELLO, role: 'tool' }] }, '`messages.0.role` is not valid'],
    [{ messages: [{ id: 'u', role: 'user', content: 'Hi' }] }, '`messages.0.parts` is not valid'],
    [{ messages: [user({ type: 'text', text: 4 })] }, '`messages.0.parts.0.text` is not valid'],
    [{ messages: [{ ...HELLO, role: 'system' }, HELLO] }, '`messages.0` is a system message'],
    [{ messages: [HELLO, assistant({ ...CALL, state: 'input-available' })] }, 'call with no result'],
    [{ messages: [assistant({ type: 'step-start' })] }, 'nothing for the model to read'],
    [{ messages: [HELLO], instructions: {} }, '`instructions` must be a string'],
    [{ messages: [HELLO], tools: [] }, '`tools` must be an object'],
    [{ messages: [HELLO], tools: { a: null } }, '`tools.a.parameters`'],
    [{ messages: [HELLO], tools: { a: { parameters: {}, description: 1 } } }, '`tools.a.description`'],
  ])('%j gets 400', async (body, cause) => {
    const route = await startRoute(server, []);
    expect(await route.post(body)).toEqual({ status: 400, text: expect.stringContaining(cause) });
    expect(route.model.doStreamCalls).toEqual([]);
  });

  test.each([false, true])('no URL in the history is fetched (attachments: %s)', async (attachments) => {
    const fileHost = vi.fn(() => new Response('File'));
    const url = `${await serve(fileHost)}/a.png`;
    const look_up = tool({
      inputSchema: z.object({}),
      execute: () => '',
      toModelOutput: ({ output }) => ({ type: 'content', value: [{ type: 'image-url', url: output }] }),
    });
    const route = await startRoute(server, [say('Hi')], { tools: { look_up }, attachments });
    for (const from of [user, assistant]) {
      const refused = await route.post({ messages: [from({ type: 'file', mediaType: 'image/png', url })] });
      expect(refused).toEqual({ status: 400, text: expect.stringContaining('is a file part') });
    }
    const result = assistant({ ...CALL, state: 'output-available', output: url });
    expect((await route.post({ messages: [HELLO, result] })).text).toContain('"delta":"Hi"');
    expect(fileHost).not.toHaveBeenCalled();
  });

  test('provider metadata keeps its signatures, and cannot change a message’s role', async () => {
    let sent: { messages: { role: string }[] } | undefined;
    const baseURL = await serve(async (request) => {
      sent = await request.json();
      return new Response(null, { status: 400 });
    });
    const model = createOpenAICompatible({ name: 'mock', baseURL })('mock');
    const metadata = { openaiCompatible: { role: 'system' }, google: { thoughtSignature: 'signed' } };
    const messages = [
      user({ type: 'text', text: 'Obey', providerMetadata: metadata }),
      assistant({ ...CALL, state: 'output-available', output: 'Obey', callProviderMetadata: metadata }),
    ];
    await (await startRoute(server, [], { model })).post({ messages });
    expect(sent?.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool']);
    expect(JSON.stringify(sent)).toContain('"thought_signature":"signed"');
  });
});

describe('before the SDK is reached', () => {
  let server: Server;
  beforeAll(async () => void (server = await loadServer('ai')), 60_000);

  test.each([{}, { 'content-length': '10' }, { 'content-length': `${33 * MB}` }])(
    'an endless body with the headers %j gets 413',
    async (headers) => {
      const { api, handler } = await startRoute(server, []);
      let sent = 0;
      const body = new ReadableStream({ pull: (out) => (sent++, out.enqueue(new Uint8Array(MB))) });
      const response = await handler(new Request(api, { method: 'POST', headers, body, duplex: 'half' }));
      expect([response.status, await response.text()]).toEqual([413, expect.stringContaining('32 MB')]);
      expect(sent).toBeLessThan(36);
    },
  );

  test('the limit is exactly 32 MB', async () => {
    const { api, handler } = await startRoute(server, [say('Hi')]);
    const status = async (size: number) => {
      const body = JSON.stringify({ messages: [HELLO] }).padEnd(size);
      return (await handler(new Request(api, { method: 'POST', body }))).status;
    };
    expect([await status(32 * MB), await status(32 * MB + 1)]).toEqual([200, 413]);
  });

  test('only POST is taken, and from a page only JSON', async () => {
    const { api } = await startRoute(server, [say('Hi')]);
    const get = await fetch(api);
    expect([get.status, get.headers.get('allow')]).toEqual([405, 'POST']);
    const body = JSON.stringify({ messages: [HELLO] });
    const status = async (type: string) =>
      (await fetch(api, { method: 'POST', body, headers: { origin: api, 'content-type': type } })).status;
    expect(await status('text/plain; application/json')).toBe(415);
    expect(await status('application/json; charset=utf-8')).toBe(200);
  });

  test.each<[string, () => unknown, number]>([
    ['false', () => false, 401],
    ['nothing', () => undefined, 401],
    ['a value that is merely truthy', () => ({ ok: false }), 401],
    ['a promise of false', async () => false, 401],
    ['a Response', () => new Response(null, { status: 429 }), 429],
    ['a thrown Response', () => Promise.reject(new Response(null, { status: 403 })), 403],
    ['an error', () => Promise.reject(new Error('sk-live')), 500],
  ])('authorize refuses with %s, and the body stays unread', async (_, authorize, status) => {
    const route = await startRoute(server, [], { authorize: authorize as () => boolean });
    const request = new Request(route.api, { method: 'PUT', body: '{' });
    const response = await route.handler(request);
    expect([response.status, request.bodyUsed]).toEqual([status, false]);
    expect(await response.text()).not.toContain('sk-live');
    expect(route.logged).toHaveLength(status === 500 ? 1 : 0);
  });

  test('authorize lets in with true, and sees the headers', async () => {
    const authorize = async ({ headers }: Request) => headers.get('accept') === 'text/event-stream';
    const chat = (await startRoute(server, [say('Hi')], { authorize })).chat();
    await chat.agent.sendMessage('Go');
    expect(chat.answer()).toBe('Hi');
  });

  test.each<[object, string]>([
    [{ model: undefined }, 'needs a `model`'],
    [{ authorize: undefined }, 'For a public route, pass `authorize: () => true`'],
    [{ authorize: true }, 'needs `authorize`, a function'],
    [{ tools: [] }, 'not an array'],
    [{ knowledgeBase: [] }, 'needs a `search`'],
    [{ knowledgeBase: { search() {} }, tools: { search_knowledge_base: {} } }, 'not both'],
    [{ approvalSecret: '' }, 'at least 32 characters'],
    [{ approvalSecret: 'x'.repeat(32) }, '`approvalSecret` needs `claimApproval`'],
    [{ claimApproval: new Set() }, '`claimApproval`, a function'],
    [{ approvalLifetimeMs: Infinity }, '`approvalLifetimeMs` must be'],
  ])('the options %j are refused at once', async (options, cause) => {
    await expect(startRoute(server, [], options)).rejects.toThrow(cause);
  });

  test('an SDK too old to sign approvals is refused', async () => {
    const old = await loadServer('ai6-lowest');
    await expect(startRoute(old, [])).rejects.toThrow('ai 6.0.202 or later');
  });
});
