import type { Client as Client2 } from '@modelcontextprotocol/client';
import type { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { IconFile } from '@tabler/icons-react';
import { AgentProvider, type AgentTool, type ToolRenderProps, type Transport } from 'toolcards';
import { Agent } from 'toolcards/core';
import { mcpTools, type McpToolOverride } from 'toolcards/mcp';
import { expectTypeOf, test } from 'vitest';

declare const one: Client1;
declare const two: Client2;
declare const transport: Transport;
declare const own: AgentTool<{ user: string }>;

test('both clients are accepted, and their tools go straight into `tools`', async () => {
  <AgentProvider transport={transport} tools={await mcpTools(one)} />;
  <AgentProvider transport={transport} tools={await mcpTools(two)} />;
  const tools = [own, ...(await mcpTools(one)), ...(await mcpTools(two, {}, { prefix: 'two_' }))];
  <AgentProvider transport={transport} tools={tools} context={{ user: 'a' }} />;
  new Agent({ transport, tools: await mcpTools(two) });
  // @ts-expect-error -- a URL is not a client
  await mcpTools('https://example.com/mcp');
});

test('an override takes every field of a tool, and no other', async () => {
  expectTypeOf<keyof McpToolOverride>().toEqualTypeOf<keyof AgentTool>();
  await mcpTools(one, { a: own });
  await mcpTools(two, {
    a: {
      icon: IconFile,
      render: ({ status, onApprove }) => {
        if (status !== 'approval_requested') return null;
        expectTypeOf(onApprove).toEqualTypeOf<() => void>();
        return <button onClick={onApprove} />;
      },
    },
  });
  // @ts-expect-error -- misspelt
  await mcpTools(one, { a: { needApproval: true } });
});

test("`render` gets a tool's own props", () => {
  type Props = Parameters<NonNullable<McpToolOverride['render']>>[0];
  expectTypeOf<Props>().toExtend<ToolRenderProps>();
  expectTypeOf<ToolRenderProps>().toExtend<Props>();
});

test('a context that an override needs is required', async () => {
  const tools = await mcpTools<{ admin: boolean }>(one, {
    a: { needsApproval: (_args, { admin }) => !admin },
  });
  <AgentProvider transport={transport} tools={tools} context={{ admin: true }} />;
  // @ts-expect-error -- no context
  <AgentProvider transport={transport} tools={tools} />;
});
