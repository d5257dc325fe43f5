import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'maths', version: '1.0.0' });
server.registerTool('double', { inputSchema: { value: z.number() } }, ({ value }) => ({
  content: [{ type: 'text', text: String(value * 2) }],
}));

/** A client of the checkout's SDK, for an app that has none installed. */
export const client = new Client({ name: 'app', version: '1.0.0' });
const [near, far] = InMemoryTransport.createLinkedPair();
await Promise.all([server.connect(far), client.connect(near)]);
