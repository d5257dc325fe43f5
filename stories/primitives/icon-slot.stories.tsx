import type { Meta, StoryObj } from '@storybook/react';
import { CloudIcon } from '@heroicons/react/24/outline';
import { IconCloud } from '@tabler/icons-react';
import { Cloud } from 'lucide-react';
import { IconSlot } from 'toolcards';
import { showRender } from '../fixtures/show-render';
import source from './icon-slot.stories.tsx?raw';

const meta = {
  title: 'Primitives/IconSlot',
  component: IconSlot,
  tags: ['autodocs'],
  args: { color: '#0ea5e9' },
  argTypes: { icon: { control: false } },
} satisfies Meta<typeof IconSlot>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

/** Tabler, Lucide and Heroicons, at one size and stroke width. */
export const IconLibraries: Story = {
  name: 'Icon libraries',
  parameters: showRender(source, 'IconLibraries'),
  render: () => (
    <div style={{ display: 'flex', gap: 8 }}>
      <IconSlot icon={IconCloud} />
      <IconSlot icon={Cloud} />
      <IconSlot icon={CloudIcon} />
    </div>
  ),
};

/** Any colour stays legible in both schemes, pale yellow and near-black included. */
export const Colors: Story = {
  name: 'Colours',
  parameters: showRender(source, 'Colors'),
  render: () => (
    <div style={{ display: 'flex', gap: 8 }}>
      <IconSlot color="#ef4444" />
      <IconSlot color="#f97316" />
      <IconSlot color="#fef08a" />
      <IconSlot color="#22c55e" />
      <IconSlot color="#38bdf8" />
      <IconSlot color="#d946ef" />
      <IconSlot color="#111" />
    </div>
  ),
};
