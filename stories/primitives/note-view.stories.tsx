import type { Meta, StoryObj } from '@storybook/react';
import { NoteView } from 'toolcards';

const meta = {
  title: 'Primitives/NoteView',
  component: NoteView,
  tags: ['autodocs'],
  args: { children: 'Reason: Archive it instead.' },
} satisfies Meta<typeof NoteView>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Warning: Story = {
  args: { tone: 'warning', children: 'It had already started, and may have taken effect.' },
};
