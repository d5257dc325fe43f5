import type { Meta, StoryObj } from '@storybook/react';
import { StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';

const meta = {
  title: 'Primitives/ToolCardBody',
  component: ToolCardBody,
  tags: ['autodocs'],
  args: { children: 'Version 2.4.0 is live.' },
  render: (args) => (
    <ToolCardRoot status="completed" defaultOpen>
      <StatusHeader status="completed" title="Publish release" />
      <ToolCardBody {...args} />
    </ToolCardRoot>
  ),
} satisfies Meta<typeof ToolCardBody>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};
