import type { Meta, StoryObj } from '@storybook/react';
import { fn } from 'storybook/test';
import { AllowButton, ApprovalBar, DenyButton, EditButton } from 'toolcards';

/**
 * Allow, for a bar or a card that you arrange yourself. It shows only while its call waits and its card is
 * open, ignores accidental presses, and takes part in Allow all. `DenyButton` and `EditButton` take the same props.
 */
const meta = {
  title: 'Primitives/AllowButton',
  component: AllowButton,
  tags: ['autodocs', 'still'],
  render: (args) => <ApprovalBar onApprove={fn()} actions={<AllowButton {...args} />} />,
  parameters: { page: { styles: ['approval-bar'], keys: [['`Enter`, `Space`', 'Allows the call.']] } },
} satisfies Meta<typeof AllowButton>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = { args: { children: 'Approve' } };

/** In `actions`, the buttons stand in your order. With `asChild`, one of them is your own element. */
export const Composition: Story = {
  render: () => (
    <ApprovalBar
      onApprove={fn()}
      onReject={fn()}
      onEdit={fn()}
      actions={
        <>
          <AllowButton />
          <DenyButton>Not now</DenyButton>
          <EditButton asChild>
            <button style={{ border: 0, background: 'none', font: 'inherit', textDecoration: 'underline' }}>
              Change it
            </button>
          </EditButton>
        </>
      }
    />
  ),
};
