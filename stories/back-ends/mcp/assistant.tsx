import type { ReactElement } from 'react';
import { AgentChat, AgentProvider } from 'toolcards';
import { mcpTools, type McpClient } from 'toolcards/mcp';
import { aiSdkTransport } from 'toolcards/transports';

const transport = aiSdkTransport({ api: '/api/chat' });

/** A chat with a card for each tool of a connected client. Pass `trusted` only for a server that you trust. */
export async function createAssistant(client: McpClient): Promise<ReactElement> {
  const tools = await mcpTools(client, {}, { trusted: true });
  return (
    <AgentProvider transport={transport} tools={tools}>
      <AgentChat />
    </AgentProvider>
  );
}
