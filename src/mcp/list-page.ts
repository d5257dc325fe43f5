import { isRecord } from '../core/values/json';
import type { ListedTool, McpClient } from './client';

type Page = Awaited<ReturnType<McpClient['listTools']>>;

/** A schema that takes any answer, in the form of each client version. */
const ANYTHING = {
  safeParse: (data: unknown) => ({ success: true, data }),
  '~standard': { version: 1, vendor: 'toolcards', validate: (value: unknown) => ({ value }) },
};

/** One page of the server's tools. A client refuses a whole page for one bad schema, so we then ask directly. */
export async function listPage(client: McpClient, cursor: string | undefined): Promise<Page> {
  const params = cursor ? { cursor } : undefined;
  try {
    // Without `cacheMode`, a 2.x client may answer from its cache.
    return await client.listTools(params, { cacheMode: 'refresh' });
  } catch (refusal) {
    // A timeout, a lost connection and an error from the server each have a code of their own.
    const code = isRecord(refusal) ? refusal.code : undefined;
    const { request } = client as { request?: (message: object, schema: object) => Promise<unknown> };
    if (!request || (code !== undefined && code !== 'INVALID_RESULT')) throw refusal;
    const page = await request
      .call(client, { method: 'tools/list', params }, ANYTHING)
      .catch(() => undefined);
    if (!isRecord(page) || !Array.isArray(page.tools)) throw refusal;
    return { tools: page.tools.flatMap(readTool), nextCursor: textOf(page.nextCursor) };
  }
}

/** No client has checked these fields, and a hint that is not a boolean must not skip an approval. */
function readTool(tool: unknown): ListedTool[] {
  if (!isRecord(tool) || typeof tool.name !== 'string') return [];
  const hints = isRecord(tool.annotations) ? tool.annotations : {};
  return [
    {
      ...tool,
      name: tool.name,
      title: textOf(tool.title),
      description: textOf(tool.description),
      inputSchema: isRecord(tool.inputSchema) ? tool.inputSchema : { type: 'object' },
      annotations: {
        title: textOf(hints.title),
        readOnlyHint: hints.readOnlyHint === true,
        destructiveHint: hints.destructiveHint !== false,
      },
    },
  ];
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
