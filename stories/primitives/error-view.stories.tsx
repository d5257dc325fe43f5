import type { Meta, StoryObj } from '@storybook/react';
import { fn } from 'storybook/test';
import { ErrorView } from 'toolcards';

const meta = {
  title: 'Primitives/ErrorView',
  component: ErrorView,
  tags: ['autodocs'],
  args: { error: 'The weather service answered 503.', onRetry: fn() },
} satisfies Meta<typeof ErrorView>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const InvalidFields: Story = {
  name: 'Invalid fields',
  args: {
    error: undefined,
    onRetry: undefined,
    inputErrors: [
      { path: 'to', message: 'Invalid email address' },
      { path: 'items.0.price', message: 'Expected a number' },
    ],
  },
};
