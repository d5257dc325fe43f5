import type { Meta, StoryObj } from '@storybook/react';
import { ToolPreview, ToolStates } from 'toolcards';
import { PATIENT } from '../fixtures/demo';
import { deleteInvoice } from './examples/delete-invoice';

const meta = {
  id: 'rendering-toolpreview',
  title: 'Testing/ToolPreview',
  component: ToolPreview,
  tags: ['autodocs', 'still'],
  argTypes: { result: { control: false } },
  args: {
    tool: deleteInvoice,
    status: 'approval_requested',
    args: { id: 'inv_2041' },
    result: { deleted: 'inv_2041' },
  },
  parameters: { imports: { './examples/delete-invoice': { deleteInvoice } } },
} satisfies Meta<typeof ToolPreview>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

/** `ToolStates` takes the same props without `status`. Each field shows in the statuses that can have it. */
export const EveryStatus: Story = {
  name: 'Every status',
  render: () => (
    <ToolStates
      tool={deleteInvoice}
      args={{ id: 'inv_2041' }}
      result={{ deleted: 'inv_2041' }}
      error="The invoice is locked."
      durationMs={480}
    />
  ),
};

/** A server's tool needs only its display fields. A `question` adds an eighth card. */
export const ServerTool: Story = {
  name: "A server's tool at work",
  // The question's form loads on demand.
  async play({ canvas }) {
    await canvas.findByRole('radio', { name: 'eu' }, PATIENT);
  },
  render: () => (
    <ToolStates
      tool={{ name: 'deploy', displayName: 'Deploy' }}
      args={{ service: 'api' }}
      partialResult={{ built: 2 }}
      question={{ message: 'Which region?', schema: { enum: ['eu', 'us'] } }}
      result={{ live: true }}
      error="The build failed."
    />
  ),
};
