import type { Meta, StoryObj } from '@storybook/react';
import { SourceList } from 'toolcards';

const meta = {
  title: 'Primitives/SourceList',
  component: SourceList,
  tags: ['autodocs'],
  args: {
    label: 'Sources',
    sources: [
      { title: 'Rotating keys', sourceUrl: 'https://docs.example.com/keys' },
      { title: 'Authentication', sourceUrl: 'https://docs.example.com/auth' },
      { title: 'Runbook', sourceUrl: 'file:///srv/runbook.md' },
    ],
  },
} satisfies Meta<typeof SourceList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};
