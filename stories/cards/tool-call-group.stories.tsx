import type { Meta, StoryObj } from '@storybook/react';
import { fn } from 'storybook/test';
import { AgentProvider, ToolCallCard, ToolCallGroup, type ToolCallDisplay } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { sampleCards } from '../fixtures/calls';
import { showCode } from '../fixtures/demo';

const cards = Object.values(sampleCards);
const metaByName = Object.fromEntries(cards.map(({ toolCall, ...meta }) => [toolCall.name, meta]));
const handlers = { onApprove: fn(), onReject: fn(), onCancel: fn(), onRetry: fn() };
const done = (status: keyof typeof sampleCards, durationMs: number): ToolCallDisplay => {
  const { id, name, arguments: args } = sampleCards[status].toolCall;
  return { id, name, arguments: args, status: 'completed', result: { ok: true }, durationMs };
};

const meta = {
  title: 'Cards/ToolCallGroup',
  component: ToolCallGroup,
  tags: ['autodocs'],
  args: {
    toolCalls: [sampleCards.completed.toolCall, done('error', 1400), done('stopped', 860)],
    children: (toolCall) => <ToolCallCard {...handlers} toolCall={toolCall} />,
  },
  argTypes: { children: { control: false } },
  decorators: [
    (Story) => (
      <AgentProvider transport={scriptedTransport([])} builtinToolMeta={metaByName}>
        <Story />
      </AgentProvider>
    ),
  ],
  parameters: showCode(`// Under an AgentProvider, for each block of an assistant message:
block.type === 'tool_calls' && <ToolCallGroup toolCalls={block.toolCalls} />

// Without a provider, draw each call yourself:
<ToolCallGroup toolCalls={calls}>
  {(call) => <ToolCallCard toolCall={call} onApprove={approve} onReject={reject} />}
</ToolCallGroup>`),
} satisfies Meta<typeof ToolCallGroup>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Folded: Story = {};

export const Open: Story = { args: { defaultOpen: true } };

/** Folding hides only what needs no attention. A card that has shown stays until the person folds again. */
export const FoldedWithFailureAndApproval: Story = {
  args: {
    toolCalls: [
      sampleCards.completed.toolCall,
      sampleCards.error.toolCall,
      sampleCards.approval_requested.toolCall,
    ],
  },
};

export const Running: Story = {
  args: { toolCalls: [sampleCards.completed.toolCall, sampleCards.executing.toolCall, done('error', 1400)] },
};

export const Narrow: Story = {
  globals: { viewport: { value: 'narrow' } },
  args: {
    toolCalls: [sampleCards.completed.toolCall, sampleCards.error.toolCall, sampleCards.denied.toolCall],
  },
};
