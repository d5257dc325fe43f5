import type { Meta, StoryObj } from '@storybook/react';
import { fn } from 'storybook/test';
import { ApprovalBar } from 'toolcards';

const meta = {
  title: 'Primitives/ApprovalBar',
  component: ApprovalBar,
  tags: ['autodocs'],
  args: { onApprove: fn(), onReject: fn() },
} satisfies Meta<typeof ApprovalBar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const WithOptions: Story = {
  name: 'With options',
  args: { reason: true, remember: true, onEdit: fn() },
};

export const Destructive: Story = { args: { tone: 'destructive', children: 'This cannot be undone.' } };
