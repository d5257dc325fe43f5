import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { ToolPreview, type ToolPreviewProps, type ToolRunHandle } from 'toolcards';
import { mcpTools } from 'toolcards/mcp';
import { cardStatuses, PATIENT, showCode } from '../fixtures/demo';
import { RealCall } from '../fixtures/real-call';
import assistantCode from './mcp/assistant?raw';
import { standInClient } from './mcp/stand-in-client';

export default {
  title: 'Back ends/MCP',
  parameters: {
    controls: { disable: true },
    docs: { ...showCode(assistantCode).docs, canvas: { sourceState: 'none' } },
  },
} satisfies Meta;

type McpTool = Awaited<ReturnType<typeof mcpTools>>[number];

async function findTool(name: string): Promise<McpTool> {
  const tool = (await mcpTools(standInClient, {}, { trusted: true })).find((each) => each.name === name);
  if (!tool) throw new Error(`The stand-in client has no tool "${name}".`);
  return tool;
}

/** Runs a tool, so that the card shows what `mcpTools` really gives. */
async function preview(name: string, args: Record<string, unknown>): Promise<ToolPreviewProps> {
  const tool = await findTool(name);
  const call = { id: name, signal: new AbortController().signal } as ToolRunHandle;
  try {
    return { tool, args, status: 'completed', result: await tool.execute(args, undefined, call) };
  } catch (error) {
    return { tool, args, status: 'error', error: (error as Error).message };
  }
}

function callStory(name: string, args: Record<string, unknown>, status: string): StoryObj {
  return {
    loaders: [async () => ({ props: await preview(name, args) })],
    render: (_args, { loaded }) => <ToolPreview {...(loaded.props as ToolPreviewProps)} open />,
    async play({ canvas, canvasElement }) {
      await canvas.findAllByText('Bucket');
      await Promise.all([...canvasElement.querySelectorAll('img')].map((image) => image.decode()));
      await expect(cardStatuses(canvasElement)).toEqual([status]);
    },
  };
}

const bucket = 'eu-archive';

export const Structured = callStory('get_usage', { bucket }, 'completed');
export const Text = callStory('read_policy', { bucket }, 'completed');
export const Image = callStory('chart_uploads', { bucket, days: 7 }, 'completed');
export const TextAndImage = {
  name: 'Text and image',
  ...callStory('report_uploads', { bucket, days: 7 }, 'completed'),
};
export const Failed = callStory('list_files', { bucket: 'us-archive' }, 'error');
export const DestructiveApproval: StoryObj = {
  name: 'Destructive approval',
  loaders: [async () => ({ tool: await findTool('delete_folder') })],
  render: (_args, { loaded }) => (
    <RealCall tool={loaded.tool as McpTool} input={{ bucket, path: 'exports/' }} />
  ),
  async play({ canvas, canvasElement }) {
    await canvas.findByRole('button', { name: 'Allow' }, PATIENT);
    await expect(cardStatuses(canvasElement)).toEqual(['approval_requested']);
  },
};
