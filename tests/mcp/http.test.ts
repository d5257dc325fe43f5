import { Client as Client2, StreamableHTTPClientTransport as Http2 } from '@modelcontextprotocol/client';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as Http1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { mcpTools } from 'toolcards/mcp';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { serve } from '../support/loopback';
import { connectOver, INFO, READ_ONLY, says, TRUSTED } from './servers';
import { run, startTurn } from './turn';

const NEWEST = { versionNegotiation: { mode: 'auto' } };

async function serveTools(register, options?) {
  const handler = createMcpHandler(() => {
    const server = new McpServer(INFO, options);
    register(server);
    return server;
  });
  return new URL(await serve((request) => handler.fetch(request)));
}

test.each([
  ['1.x', Client1, Http1, undefined, undefined],
  ['2.x', Client2, Http2, undefined, 'legacy'],
  ['2.x on protocol 2026-07-28', Client2, Http2, NEWEST, 'modern'],
])('a %s client asks, shows progress and completes over HTTP', async (_name, Client, Http, options, era) => {
  let finish;
  const url = await serveTools((server) =>
    server.registerTool(
      'jobs.run',
      { inputSchema: z.object({ job: z.string() }) },
      async ({ job }, { mcpReq }) => {
        const finished = new Promise((resolve) => (finish = resolve));
        const { progressToken } = mcpReq._meta;
        await mcpReq.notify({
          method: 'notifications/progress',
          params: { progressToken, progress: 1, total: 2 },
        });
        await finished;
        return says(`Ran ${job}`);
      },
    ),
  );
  const client = await connectOver(Client, new Http(url), options);
  expect(client.getProtocolEra?.()).toBe(era);
  const tools = await mcpTools(client);

  const turn = startTurn(tools, tools[0].name, { job: 'Übung' });
  const id = await turn.asks();
  expect(finish).toBeUndefined();
  turn.agent.approveToolCall(id);
  await vi.waitFor(() => expect(turn.card().progress).toEqual({ value: 1, total: 2 }), 10_000);
  finish();
  expect((await turn.ended).card).toMatchObject({ status: 'completed', result: 'Ran Übung' });
});

test.each([[0], [false], [''], [[1, 2]]])(
  'on protocol 2026-07-28, structured content may be %j',
  async (value) => {
    const url = await serveTools((server) =>
      server.registerTool('get', READ_ONLY, () => ({ content: [], structuredContent: value })),
    );
    const tools = await mcpTools(await connectOver(Client2, new Http2(url), NEWEST), {}, TRUSTED);
    expect((await run(tools, 'get')).card.result).toEqual(value);
  },
);

test('a list that the client has cached is read afresh', async () => {
  const names = ['a'];
  const url = await serveTools(
    (server) => names.forEach((name) => server.registerTool(name, {}, () => says(''))),
    {
      cacheHints: { 'tools/list': { ttlMs: 60_000 } },
    },
  );
  const client = await connectOver(Client2, new Http2(url), NEWEST);
  await mcpTools(client);
  names.push('b');
  expect((await client.listTools()).tools).toHaveLength(1);
  expect(await mcpTools(client)).toHaveLength(2);
});
