import type { Meta, StoryObj } from '@storybook/react';
import { useState, type ReactElement } from 'react';
import { expect, fn } from 'storybook/test';
import { AgentProvider, ToolCallGroup, type ToolCallDisplay, type ToolCallGroupProps } from 'toolcards';
import { sampleCards } from '../fixtures/calls';
import { showCode } from '../fixtures/demo';
import { PLAYS_IN_DOCS, stagedPress } from '../fixtures/staged-press';
import { takeNote } from '../fixtures/take-note';
import { transport } from '../fixtures/transport';
import { LISBON } from '../recipes/api';
import { getWeather } from '../recipes/weather';
import customResultCode from './examples/custom-result?raw';

const cards = Object.values(sampleCards);
const metaByName = Object.fromEntries(cards.map(({ toolCall, ...meta }) => [toolCall.name, meta]));
const done = (status: keyof typeof sampleCards, durationMs: number): ToolCallDisplay => {
  const { id, name, arguments: args } = sampleCards[status].toolCall;
  return { id, name, arguments: args, status: 'completed', result: { ok: true }, durationMs };
};

const invite = (email: string): ToolCallDisplay => ({
  ...sampleCards.approval_requested.toolCall,
  id: email,
  arguments: { email, role: 'viewer' },
});
const invitations = [invite('audit@example.com'), invite('payroll@example.com')];
const deletion: ToolCallDisplay = {
  ...sampleCards.denied.toolCall,
  status: 'approval_requested',
  denialReason: undefined,
};

/** Keeps the calls in state, so that a visitor's decisions take effect. */
function Decidable({ toolCalls, onApprove, onReject, ...props }: ToolCallGroupProps): ReactElement {
  const [outcomes, setOutcomes] = useState<Record<string, Partial<ToolCallDisplay>>>({});
  const end = (id: string, outcome: Partial<ToolCallDisplay>): void =>
    setOutcomes((before) => ({ ...before, [id]: outcome }));
  return (
    <ToolCallGroup
      {...props}
      toolCalls={toolCalls.map((call) => ({ ...call, ...outcomes[call.id] }))}
      onApprove={(id, options) => {
        onApprove?.(id, options);
        end(id, { status: 'completed', allowedByPerson: true, result: { ok: true }, durationMs: 240 });
      }}
      onReject={(id, options) => {
        onReject?.(id, options);
        end(id, { status: 'denied' });
      }}
    />
  );
}

function example(args: ToolCallGroupProps): ReactElement {
  const used = Object.entries(metaByName).filter(([name]) =>
    args.toolCalls.some((call) => call.name === name),
  );
  return (
    <AgentProvider transport={transport} builtinToolMeta={Object.fromEntries(used)}>
      <ToolCallGroup {...args} />
    </AgentProvider>
  );
}

const meta = {
  title: 'Cards/ToolCallGroup',
  component: ToolCallGroup,
  tags: ['autodocs'],
  args: {
    toolCalls: [sampleCards.completed.toolCall, done('error', 1400), done('stopped', 860)],
    onApprove: fn(),
    onReject: fn(),
  },
  render: (args) => (
    <AgentProvider transport={transport} builtinToolMeta={metaByName}>
      <Decidable {...args} />
    </AgentProvider>
  ),
  argTypes: { children: { control: false } },
  parameters: {
    example,
    imports: { 'toolcards/transports': { "aiSdkTransport({ api: '/api/chat' })": transport } },
    page: {
      styles: ['group'],
      keys: [
        ['`Enter`, `Space`', 'On the header, shows or folds its calls. On a row, opens that call.'],
        ['`Tab`', 'Moves through the header, the calls in view, Deny all and Allow all.'],
      ],
    },
  },
} satisfies Meta<typeof ToolCallGroup>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Folded: Story = { args: { defaultOpen: undefined } };

export const Open: Story = { args: { defaultOpen: true } };

/** In a folded group, a failed call stays in view as a row, and a waiting call as a full card. */
export const FoldedWithFailureAndApproval: Story = {
  name: 'Folded with failure and approval',
  args: {
    toolCalls: [
      sampleCards.completed.toolCall,
      sampleCards.error.toolCall,
      sampleCards.approval_requested.toolCall,
    ],
  },
};

/**
 * When two or more calls wait, one press decides all that the group was showing when the press began. Allow
 * all presses each card's Allow button. Deny all calls the group's handler, or else the provider's.
 */
export const AllowAll: Story = {
  name: 'Allow all and Deny all',
  args: { toolCalls: invitations },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Allow all (2)' })).toBeVisible();
  },
};

/**
 * Allow all skips a call that is destructive, folded or being edited. It also skips one with a typed reason
 * for denial, and a custom card with no `ApprovalBar`. The button counts only what it will allow.
 */
export const AllowSome: Story = {
  name: 'Allow all, with a destructive call',
  args: { ...AllowAll.args, toolCalls: [...invitations, deletion] },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Allow 2 of 3' })).toBeVisible();
  },
};

export const AllowSomeNarrow: Story = {
  ...AllowSome,
  name: 'Allow all, narrow',
  globals: { viewport: { value: 'narrow' } },
};

/** A tool with a `render` does not fold into a row, even where that draws nothing. */
export const FoldedWithCustomResult: Story = {
  name: 'Folded with a custom result',
  parameters: showCode(customResultCode),
  args: {
    toolCalls: [
      sampleCards.completed.toolCall,
      done('stopped', 1400),
      {
        id: 'forecast',
        name: 'get_weather',
        status: 'completed',
        arguments: { city: 'Lisbon' },
        result: LISBON,
      },
      { id: 'note', name: 'take_note', status: 'completed', arguments: {} },
    ],
  },
  render: (args) => (
    <AgentProvider
      transport={transport}
      tools={[getWeather]}
      builtinToolMeta={{ ...metaByName, take_note: takeNote }}
    >
      <ToolCallGroup {...args} />
    </AgentProvider>
  ),
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: /2 tool calls/, expanded: false })).toBeVisible();
    await expect(canvas.getByText(/Lisbon/)).toBeVisible();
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

const longTurn: ToolCallDisplay[] = [
  { ...sampleCards.completed.toolCall, id: 'first' },
  sampleCards.completed.toolCall,
  sampleCards.error.toolCall,
  invite('audit@example.com'),
  done('stopped', 860),
  sampleCards.executing.toolCall,
];

/** Calls keep their order. Those after a full card get a header of their own. */
export const InCallOrder: Story = {
  tags: ['staged'],
  name: 'In call order',
  args: { toolCalls: longTurn, style: { maxInlineSize: 420 } },
  parameters: PLAYS_IN_DOCS,
  async play(context) {
    await stagedPress(context, /3 tool calls/);
    await expect(context.canvas.getByRole('button', { name: /2 tool calls/, expanded: false })).toBeVisible();
  },
};

export const RightToLeft: Story = {
  name: 'Right to left, narrow',
  globals: { viewport: { value: 'narrow' } },
  args: { toolCalls: longTurn, dir: 'rtl' },
};
