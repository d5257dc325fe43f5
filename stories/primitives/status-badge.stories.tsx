import type { Meta, StoryObj } from '@storybook/react';
import { StatusBadge } from 'toolcards';
import { showRender } from '../fixtures/show-render';
import source from './status-badge.stories.tsx?raw';

const meta = {
  title: 'Primitives/StatusBadge',
  component: StatusBadge,
  tags: ['autodocs'],
  args: { status: 'completed' },
} satisfies Meta<typeof StatusBadge>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const EveryStatus: Story = {
  name: 'Every status',
  parameters: showRender(source, 'EveryStatus'),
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
