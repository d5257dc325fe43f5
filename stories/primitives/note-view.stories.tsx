import type { Meta, StoryObj } from '@storybook/react';
import { fn } from 'storybook/test';
import { NoteView, StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';

/**
 * A remark on a call that did not fail, such as why it was denied, or that it may have taken effect. For a
 * failure, use `ErrorView`.
 */
const meta = {
  title: 'Primitives/NoteView',
  component: NoteView,
  tags: ['autodocs'],
  args: { children: 'Reason: Archive it instead.' },
  argTypes: { children: { description: 'The remark.' } },
  parameters: { page: { keys: [['`Enter`, `Space`', 'Presses Retry, where there is one.']] } },
} satisfies Meta<typeof NoteView>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = { args: { tone: undefined } };

export const Warning: Story = {
  args: { tone: 'warning', children: 'It had already started, and may have taken effect.' },
};

/** A stopped call says what the person should check, and offers to run again. */
export const Composition: Story = {
  tags: ['still'],
  render: () => (
    <ToolCardRoot status="stopped" defaultOpen>
      <StatusHeader status="stopped" title="Send email" />
      <ToolCardBody>
        <NoteView tone="warning" onRetry={fn()}>
          It had already started, and may have taken effect.
        </NoteView>
      </ToolCardBody>
    </ToolCardRoot>
  ),
};
