import type { Meta, StoryObj } from '@storybook/react';
import { CloudIcon } from '@heroicons/react/24/outline';
import { IconCloud } from '@tabler/icons-react';
import { Cloud } from 'lucide-react';
import { IconSlot, StatusBadge } from 'toolcards';

/**
 * A tool's icon on a tinted tile. `StatusHeader` draws one for you, so use it directly in a header of your
 * own. It is decoration, and screen readers skip it.
 */
const meta = {
  title: 'Primitives/IconSlot',
  component: IconSlot,
  tags: ['autodocs'],
  args: { color: '#0ea5e9' },
  parameters: {
    imports: { '@heroicons/react/24/outline': { CloudIcon }, 'lucide-react': { Cloud } },
    page: { keys: [] },
  },
} satisfies Meta<typeof IconSlot>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

/** Tabler, Lucide and Heroicons, at one size and stroke width. */
export const IconLibraries: Story = {
  name: 'Icon libraries',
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

/** Use the icon in a row of your own to list calls without cards. */
export const Composition: Story = {
  render: () => (
    <div style={{ display: 'flex', alignItems: 'center', gap: 10 }}>
      <IconSlot icon={IconCloud} color="#0ea5e9" />
      <strong style={{ flex: 1 }}>Get weather</strong>
      <StatusBadge status="completed" />
    </div>
  ),
};
