export { mcpTools } from './mcp-tools';
export type { McpClient } from './client';
export type { McpToolOverride } from './overrides';
