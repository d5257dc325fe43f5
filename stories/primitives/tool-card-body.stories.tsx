import type { Meta, StoryObj } from '@storybook/react';
import { StatusHeader, ToolCardBody, ToolCardRoot, ValueView } from 'toolcards';

/**
 * The part of a card that shows only while the card is open. It spaces its children, and does not mount them
 * until the card opens.
 */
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
  argTypes: { children: { description: 'What the open card shows.' } },
  parameters: { page: { styles: ['tool-card'], keys: [] } },
} satisfies Meta<typeof ToolCardBody>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

/** The default card's body is two `ValueView`s, whose labels line up. */
export const Composition: Story = {
  render: () => (
    <ToolCardRoot status="completed" defaultOpen>
      <StatusHeader status="completed" title="Get weather" />
      <ToolCardBody>
        <ValueView label="Arguments" value={{ city: 'Lisbon' }} />
        <ValueView label="Result" value={{ celsius: 21, sky: 'clear' }} />
      </ToolCardBody>
    </ToolCardRoot>
  ),
};
