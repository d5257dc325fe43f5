import { isRecord } from '../core/values/json';
import { schemaThatTakesAll, type ListedTool, type McpClient } from './client';
import { INVALID_PARAMS } from './refusal';

type Page = Awaited<ReturnType<McpClient['listTools']>>;

/**
 * The codes of the errors after which we ask for a page directly. A client refuses a whole page for one bad
 * schema. A 2.x client follows the cursors by itself, and fails where an empty one was meant as the end.
 */
const CLIENT_REFUSALS: unknown[] = [undefined, 'INVALID_RESULT', 'LIST_PAGINATION_EXCEEDED', INVALID_PARAMS];

/** One page of the server's tools. */
export async function listPage(client: McpClient, cursor: string | undefined): Promise<Page> {
  const params = cursor === undefined ? undefined : { cursor };
  try {
    // Without `cacheMode`, a 2.x client may answer from its cache.
    return await client.listTools(params, { cacheMode: 'refresh' });
  } catch (refusal) {
    const code = isRecord(refusal) ? refusal.code : undefined;
    if (cursor === '' && code === INVALID_PARAMS) return { tools: [] };
    const { request } = client as { request?: (message: object, schema: object) => Promise<unknown> };
    if (!request || !CLIENT_REFUSALS.includes(code)) throw refusal;
    const page = await request
      .call(client, { method: 'tools/list', params }, schemaThatTakesAll())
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
