import type { ToolDefinition } from '../core/tool';
import type { ListedTool, McpClient } from './client';

type Guard = Pick<ToolDefinition, 'needsApproval' | 'readOnly' | 'tone'>;

const warnedClients = /* @__PURE__ */ new WeakSet<McpClient>();

/** How a tool is guarded. One with no hints, or whose server is not trusted, may destroy data. */
export function guardOf({ annotations }: ListedTool, trusted: boolean | undefined): Guard {
  const { readOnlyHint = false, destructiveHint = true } = (trusted === true && annotations) || {};
  if (readOnlyHint) return { needsApproval: false, readOnly: true, tone: 'default' };
  return { needsApproval: true, tone: destructiveHint ? 'destructive' : 'default' };
}

/** Tells the developer, once for each client, that `trusted` would change how these tools are guarded. */
export function warnOfIgnoredHints(client: McpClient, tools: readonly ListedTool[]): void {
  const hinted = tools.find((tool) => guardOf(tool, true).tone !== 'destructive');
  if (!hinted || warnedClients.has(client)) return;
  warnedClients.add(client);
  console.warn(
    `toolcards: an MCP server calls "${hinted.name}" harmless, but its hints are ignored. If you trust the server, use mcpTools(client, overrides, { trusted: true }). Pass { trusted: false } to hide this warning.`,
  );
}
