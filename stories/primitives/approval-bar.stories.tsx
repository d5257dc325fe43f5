import type { Meta, StoryObj } from '@storybook/react';
import { fn } from 'storybook/test';
import { ApprovalBar, StatusHeader, ToolCardBody, ToolCardRoot, ValueView } from 'toolcards';

/**
 * The buttons with which a person allows or denies a call. Put it last in a `ToolCardRoot`: it takes the
 * card's tone, hides while the card is closed, and lets a group's Allow all press it. In a root with a
 * `toolCall` it needs no props.
 */
const meta = {
  title: 'Primitives/ApprovalBar',
  component: ApprovalBar,
  tags: ['autodocs', 'still'],
  args: { onApprove: fn(), onReject: fn() },
  parameters: {
    page: {
      keys: [
        [
          '`Tab`',
          'Moves through the reason, the checkbox, Edit, Deny and Allow. The bar never takes the focus by itself.',
        ],
        [
          '`Enter`, `Space`',
          "Presses the focused button. When the bar goes, the focus moves to the card's header.",
        ],
        ['`Enter` in the reason', 'Denies with that reason, once one is typed.'],
      ],
    },
  },
} satisfies Meta<typeof ApprovalBar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  args: { reason: undefined, remember: undefined, tone: undefined, actions: undefined, children: undefined },
};

/** A reason, "Don't ask again" and Edit are each off until you ask for them. */
export const WithOptions: Story = {
  name: 'With options',
  args: { reason: true, remember: true, onEdit: fn() },
};

export const Destructive: Story = { args: { tone: 'destructive', children: 'This cannot be undone.' } };

/** While your own form is open, Edit becomes Discard. */
export const Editing: Story = { args: { onEdit: fn(), editing: true } };

/** Show the arguments above the bar, so that the person sees what Allow will run. */
export const Composition: Story = {
  render: () => (
    <ToolCardRoot status="approval_requested" tone="destructive">
      <StatusHeader status="approval_requested" title="Delete invoice" />
      <ToolCardBody>
        <ValueView label="Arguments" value={{ id: 'inv_2041' }} />
      </ToolCardBody>
      <ApprovalBar reason onApprove={fn()} onReject={fn()}>
        This cannot be undone.
      </ApprovalBar>
    </ToolCardRoot>
  ),
};
