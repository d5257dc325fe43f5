import type { Meta, StoryObj } from '@storybook/react';
import { fn } from 'storybook/test';
import { ProgressView } from 'toolcards';

const meta = {
  title: 'Primitives/ProgressView',
  component: ProgressView,
  tags: ['autodocs'],
  args: { value: 1240, total: 2000, onCancel: fn() },
} satisfies Meta<typeof ProgressView>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const WithoutTotal: Story = {
  name: 'Without total',
  args: { value: undefined, total: undefined, message: 'Connecting' },
};
