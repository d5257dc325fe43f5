import { Client as Client2 } from '@modelcontextprotocol/client';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { McpServer as McpServer1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { McpServer as McpServer2 } from '@modelcontextprotocol/server';
import { onTestFinished } from 'vitest';

export const INFO = { name: 'test', version: '1.0.0' };

export const VERSIONS = [
  { version: '1.x', Client: Client1, McpServer: McpServer1 },
  { version: '2.x', Client: Client2, McpServer: McpServer2 },
];

export const READ_ONLY = { annotations: { readOnlyHint: true } };
export const TRUSTED = { trusted: true };
export const listed = (name, fields = {}) => ({ name, inputSchema: { type: 'object' }, ...fields });
export const textBlock = (text) => ({ type: 'text', text });
export const says = (text) => ({ content: [textBlock(text)] });

/** A client that is closed when the test ends. */
export async function connectOver(Client, transport, options?) {
  const client = new Client(INFO, options);
  onTestFinished(() => client.close());
  await client.connect(transport);
  return client;
}

export async function connect(Client, server, options?) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  return connectOver(Client, near, options);
}

/** The SDK's low-level server, which sends what it is given. `list` is the tools, or gives a cursor's page. */
export function rawServer(list, answer: (params, extra) => unknown = () => says('ok')) {
  const server = new Server(INFO, { capabilities: { tools: { listChanged: true } } });
  const received = [];
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) =>
    Array.isArray(list) ? { tools: list } : list(params?.cursor),
  );
  server.setRequestHandler(CallToolRequestSchema, ({ params }, extra) => {
    received.push({ name: params.name, arguments: params.arguments });
    return answer(params, extra);
  });
  return Object.assign(server, { received });
}

export const onePerPage =
  (tools) =>
  (cursor = '0') => ({
    tools: [tools[+cursor]],
    nextCursor: +cursor + 1 < tools.length ? String(+cursor + 1) : undefined,
  });
