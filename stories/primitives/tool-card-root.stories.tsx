import type { Meta, StoryObj } from '@storybook/react';
import { ApprovalBar, StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';

const meta = {
  title: 'Primitives/ToolCardRoot',
  component: ToolCardRoot,
  tags: ['autodocs'],
  args: { status: 'approval_requested', tone: 'default' },
  render: (args) => (
    <ToolCardRoot {...args}>
      <StatusHeader status={args.status} title="Publish release" />
      <ToolCardBody>Version 2.4.0 goes to every customer.</ToolCardBody>
      {args.status === 'approval_requested' && <ApprovalBar onApprove={() => {}} onReject={() => {}} />}
    </ToolCardRoot>
  ),
} satisfies Meta<typeof ToolCardRoot>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};
