import type { Meta, StoryObj } from '@storybook/react';
import { StatusBadge, StatusHeader } from 'toolcards';

/**
 * Shows a call's status as a shape and a word, so that nobody has to rely on colour. `StatusHeader` draws one
 * for you.
 */
const meta = {
  title: 'Primitives/StatusBadge',
  component: StatusBadge,
  tags: ['autodocs'],
  args: { status: 'completed' },
  argTypes: { children: { description: 'With `asChild`, the element to draw as the badge.' } },
  parameters: { page: { keys: [] } },
} satisfies Meta<typeof StatusBadge>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = { args: { iconOnly: undefined } };

export const EveryStatus: Story = {
  name: 'Every status',
  render: () => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 12 }}>
      <StatusBadge status="pending" />
      <StatusBadge status="approval_requested" />
      <StatusBadge status="executing" />
      <StatusBadge status="completed" />
      <StatusBadge status="error" />
      <StatusBadge status="denied" />
      <StatusBadge status="stopped" />
    </div>
  ),
};

/** A running call that has a question for the person. */
export const Asking: Story = { args: { status: 'executing', asking: true } };

/** Screen readers still get the word. */
export const IconOnly: Story = { name: 'Icon only', args: { iconOnly: true } };

/** A badge with your own word replaces the one in a header. */
export const Composition: Story = {
  render: () => (
    <StatusHeader status="completed" title="Publish release">
      <StatusBadge status="completed" asChild>
        <span>Live</span>
      </StatusBadge>
    </StatusHeader>
  ),
};
