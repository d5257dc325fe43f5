import type { Meta, StoryObj } from '@storybook/react';
import { fn } from 'storybook/test';
import { ProgressView, StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';

/**
 * Shows a running call's progress, with a button to cancel it. Give it what the tool passes to
 * `reportProgress`.
 */
const meta = {
  title: 'Primitives/ProgressView',
  component: ProgressView,
  tags: ['autodocs', 'still'],
  args: { value: 1240, total: 2000, onCancel: fn() },
  parameters: { page: { keys: [['`Enter`, `Space`', 'Presses Cancel, where there is one.']] } },
} satisfies Meta<typeof ProgressView>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = { args: { message: undefined } };

/** Without a total, the bar shows activity but no percentage. */
export const WithoutTotal: Story = {
  name: 'Without total',
  args: { value: undefined, total: undefined, message: 'Connecting' },
  argTypes: { value: { control: false }, total: { control: false } },
};

/** Put the bar in the body of a running card. */
export const Composition: Story = {
  render: () => (
    <ToolCardRoot status="executing" defaultOpen>
      <StatusHeader status="executing" title="Export invoices" />
      <ToolCardBody>
        <ProgressView value={1240} total={2000} message="1,240 of 2,000 rows" onCancel={fn()} />
      </ToolCardBody>
    </ToolCardRoot>
  ),
};
