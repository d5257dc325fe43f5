import type { Meta, StoryObj } from '@storybook/react';
import { fn } from 'storybook/test';
import {
  ApprovalBar,
  StatusHeader,
  ToolCardArguments,
  ToolCardBody,
  ToolCardRoot,
  ValueView,
} from 'toolcards';

/**
 * The frame of a card. It tracks whether the body is open, opens by itself when the call needs approval, and
 * keeps the focus when a button inside it goes away. With a `toolCall`, it also takes the props of `ToolCallCard`.
 */
const meta = {
  title: 'Primitives/ToolCardRoot',
  component: ToolCardRoot,
  tags: ['autodocs'],
  args: { status: 'approval_requested', tone: 'default' },
  render: (args) => (
    <ToolCardRoot {...args}>
      <StatusHeader status={args.status} title="Publish release" />
      <ToolCardBody>Version 2.4.0 goes to every customer.</ToolCardBody>
      {args.status === 'approval_requested' && <ApprovalBar onApprove={() => {}} onReject={() => {}} />}
    </ToolCardRoot>
  ),
  argTypes: { children: { description: 'A `StatusHeader`, then a `ToolCardBody` and an `ApprovalBar`.' } },
  parameters: {
    page: {
      styles: ['tool-card'],
      keys: [
        ['`Enter`, `Space`', 'On the header, opens or closes the card.'],
        ['`Tab`', 'Moves from the header into the open body.'],
      ],
    },
  },
} satisfies Meta<typeof ToolCardRoot>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = { tags: ['still'], args: { variant: undefined, open: undefined } };

/** With a `toolCall`, the parts need no props. `ToolCardArguments` draws the root's `body`. */
export const WithACall: Story = {
  name: 'With a call',
  tags: ['still'],
  render: () => (
    <ToolCardRoot
      toolCall={{ id: 'a', name: 'publish', status: 'approval_requested', arguments: { version: '2.4.0' } }}
      displayName="Publish release"
      body="It goes to every customer."
      onApprove={fn()}
      onReject={fn()}
    >
      <StatusHeader />
      <ToolCardBody>
        <ToolCardArguments />
      </ToolCardBody>
      <ApprovalBar />
    </ToolCardRoot>
  ),
};

/** With `asChild`, the cards are the items of a list, one header is a link, and a body is a paragraph. */
export const OwnElements: Story = {
  name: 'Your own elements',
  render: () => (
    <ol style={{ display: 'grid', gap: 8, margin: 0, padding: 0 }}>
      <ToolCardRoot asChild status="completed" defaultOpen>
        <li>
          <StatusHeader status="completed" title="Build release" durationMs={4200} />
          <ToolCardBody asChild>
            <p>Version 2.4.0 is ready to publish.</p>
          </ToolCardBody>
        </li>
      </ToolCardRoot>
      <ToolCardRoot asChild status="error">
        <li>
          <StatusHeader asChild collapsible={false} status="error" title="Publish release">
            <a href="https://example.com/builds/240/log" target="_blank" rel="noreferrer" />
          </StatusHeader>
        </li>
      </ToolCardRoot>
    </ol>
  ),
};

export const Destructive: Story = { tags: ['still'], args: { tone: 'destructive' } };

/**
 * `defaultOpen` applies until the person opens or closes the card. To control the state yourself, pass `open`
 * and `onOpenChange`.
 */
export const OpenAtFirst: Story = { name: 'Open at first', args: { status: 'completed', defaultOpen: true } };

/** The `row` variant has no frame. Use it for a card in a list. */
export const Row: Story = {
  args: { status: 'completed', variant: 'row' },
  argTypes: { variant: { control: false } },
};

/** A whole card is a root, a header, a body and a bar. */
export const Composition: Story = {
  tags: ['still'],
  render: () => (
    <ToolCardRoot status="approval_requested">
      <StatusHeader status="approval_requested" title="Publish release" summary="2.4.0" />
      <ToolCardBody>
        <ValueView label="Arguments" value={{ version: '2.4.0', channel: 'stable' }} />
      </ToolCardBody>
      <ApprovalBar onApprove={fn()} onReject={fn()} />
    </ToolCardRoot>
  ),
};
