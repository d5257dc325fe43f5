import { isSameJson } from '../core/values/json';
import type { ListedTool, McpClient } from './client';
import { listPage } from './list-page';

const MAX_PAGES = 200;

/** Fetches the server's current tools from every page of its list, without duplicates. */
export async function listTools(client: McpClient): Promise<ListedTool[]> {
  // A 2.x client that is not connected would answer with an empty list instead of an error.
  if ('transport' in client && !client.transport) {
    throw new Error('The MCP client is not connected. Await client.connect(transport) first.');
  }
  const capabilities = client.getServerCapabilities?.();
  if (capabilities && !capabilities.tools) return [];

  const tools = new Map<string, ListedTool>();
  const followed = new Set<string>();
  let cursor: string | undefined;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const page = await listPage(client, cursor);
    for (const tool of page.tools) {
      if (!isSameJson(tools.get(tool.name) ?? tool, tool)) {
        throw new Error(`The MCP server lists two different tools named "${tool.name}".`);
      }
      tools.set(tool.name, tool);
    }
    cursor = page.nextCursor;
    if (!cursor) return [...tools.values()];
    if (followed.has(cursor)) throw new Error("The MCP server's tool list never ends: it repeats a cursor.");
    followed.add(cursor);
  }
  throw new Error(`The MCP server's tool list is longer than the limit of ${MAX_PAGES} pages.`);
}
