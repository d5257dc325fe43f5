import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from 'storybook/test';
import { ApprovalBar, ExactText, StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';

/**
 * Shows text so that nothing can hide in it. A character that is invisible, or that reorders its neighbours,
 * appears as its code point. Use it wherever your own card prints what a model wrote.
 */
const meta = {
  title: 'Primitives/ExactText',
  component: ExactText,
  tags: ['autodocs'],
  args: { children: 'invoice\u202efdp.exe' },
  parameters: { page: { keys: [] } },
} satisfies Meta<typeof ExactText>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Unmarked, this file name would read as `invoiceexe.pdf`. */
export const Playground: Story = {
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent('invoiceU+202Efdp.exe');
  },
};

/** Line breaks, tabs, and the joiners that emoji and Persian need are left alone. */
export const OrdinaryWriting: Story = {
  name: 'Ordinary writing',
  args: { children: 'می\u200cخواهم\nOne\ttab', style: { whiteSpace: 'pre-wrap' } },
  argTypes: { style: { control: false } },
  async play({ canvasElement, args }) {
    await expect(canvasElement.querySelector('.tc-exact-text')?.textContent).toBe(args.children);
  },
};

export const InYourOwnText: Story = {
  name: 'In your own text',
  args: { children: 'ad\u200bmin' },
  render: (args) => (
    <div style={{ fontSize: 22, fontWeight: 600, letterSpacing: '-0.02em' }}>
      Remove <ExactText {...args} /> from the team?
    </div>
  ),
  async play({ canvas }) {
    const { font, color, letterSpacing } = getComputedStyle(canvas.getByText(/^Remove/));
    await expect(getComputedStyle(canvas.getByText('admin'))).toMatchObject({ font, color, letterSpacing });
  },
};

/** The person sees that this account is not `admin` before they allow anything. */
export const Composition: Story = {
  tags: ['still'],
  render: () => (
    <ToolCardRoot status="approval_requested">
      <StatusHeader status="approval_requested" title="Grant access" />
      <ToolCardBody>
        <span>
          Make <ExactText>{'ad\u200bmin'}</ExactText> an owner?
        </span>
      </ToolCardBody>
      <ApprovalBar onApprove={fn()} onReject={fn()} />
    </ToolCardRoot>
  ),
};
