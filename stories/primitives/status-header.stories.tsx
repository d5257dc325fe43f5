import type { Meta, StoryObj } from '@storybook/react';
import { StatusHeader } from 'toolcards';

const meta = {
  title: 'Primitives/StatusHeader',
  component: StatusHeader,
  tags: ['autodocs'],
  args: { status: 'completed', title: 'Search users', summary: 'finance team', durationMs: 320 },
  argTypes: { title: { control: 'text' }, summary: { control: 'text' }, icon: { control: false } },
} satisfies Meta<typeof StatusHeader>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};
