import { beforeAll, describe, expect, test } from 'vitest';
import { say } from '../support/ai-route';
import { assistant, HELLO, loadServer, ROUTE_SDKS, startRoute, type Server } from './chat-route';

const toolsOf = (count: number, description = '') =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [`tool_${n}`, { description, parameters: { type: 'object' } }]),
  );

describe.each(ROUTE_SDKS)('on %s', (sdk) => {
  let server: Server;
  beforeAll(async () => void (server = await loadServer(sdk)), 60_000);

  test("the model gets the route's settings, and none from the browser", async () => {
    const settings = {
      providerOptions: { anthropic: { effort: 'low' } },
      maxOutputTokens: 500,
      temperature: 0,
      stopSequences: ['END'],
      headers: { 'x-team': 'billing' },
    };
    const route = await startRoute(server, [say('Hi')], settings);
    await route.post({ messages: [HELLO], maxOutputTokens: 9000, topK: 3 });
    expect(route.model.doStreamCalls).toMatchObject([settings]);
    expect(route.model.doStreamCalls[0]?.topK).toBeUndefined();
  });

  test.each([
    ['400,000 characters', { instructions: 'a'.repeat(400_001) }],
    ['1,000 tools', { tools: toolsOf(1001) }],
    ['2,000,000 characters', { tools: toolsOf(2, 'a'.repeat(1_000_000)) }],
  ])('a request past the limit of %s reaches no model', async (limit, fields) => {
    const route = await startRoute(server, []);
    expect(await route.post({ messages: [HELLO], ...fields })).toEqual({
      status: 413,
      text: expect.stringContaining(limit),
    });
    expect(route.model.doStreamCalls).toEqual([]);
  });

  test('a request at the limits is answered', async () => {
    const route = await startRoute(server, [say('Hi')]);
    const { text } = await route.post({
      messages: [HELLO],
      instructions: 'a'.repeat(400_000),
      tools: toolsOf(1000),
    });
    expect(text).toContain('"delta":"Hi"');
  });
});

test.each([
  ['data:image/png;base64,AQID', 200],
  ['/picture.png', 400],
])('a file of reasoning at %s gets HTTP %i', async (url, status) => {
  const route = await startRoute(await loadServer('ai7'), [say('Hi')]);
  const drawn = assistant(
    { type: 'reasoning-file', mediaType: 'image/png', url },
    { type: 'text', text: 'Drawn.' },
  );
  const response = await route.post({ messages: [HELLO, drawn, HELLO] });
  expect([response.status, route.logged]).toEqual([status, []]);
});
