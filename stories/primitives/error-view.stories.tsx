import type { Meta, StoryObj } from '@storybook/react';
import { fn } from 'storybook/test';
import { ErrorView, StatusHeader, ToolCardBody, ToolCardRoot, ValueView } from 'toolcards';

/**
 * Shows why a call failed: its error message, or what is wrong with each argument. The message is plain text
 * with its secrets masked, and can be copied in full.
 */
const meta = {
  title: 'Primitives/ErrorView',
  component: ErrorView,
  tags: ['autodocs'],
  args: { error: 'The weather service answered 503.', onRetry: fn() },
  parameters: {
    page: {
      keys: [
        ['`Tab`', 'Moves to Copy and Retry, and to a message that is long enough to scroll.'],
        ['`Enter`, `Space`', 'Presses the focused button.'],
      ],
    },
  },
} satisfies Meta<typeof ErrorView>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = { tags: ['still'], args: { retryLabel: undefined } };

export const InvalidFields: Story = {
  name: 'Invalid fields',
  args: {
    error: undefined,
    onRetry: undefined,
    inputErrors: [
      { path: 'to', message: 'Invalid email address' },
      { path: 'items.0.price', message: 'Expected a number' },
    ],
  },
};

/** Leave `onRetry` out where a second try cannot help. */
export const WithoutRetry: Story = {
  args: { error: 'No invoice has this number.', onRetry: undefined },
};

export const RetryLabel: Story = {
  name: 'With your word for Retry',
  tags: ['still'],
  args: { retryLabel: 'Reconnect' },
};

/** Keep the arguments in view, since they often explain the error. */
export const Composition: Story = {
  tags: ['still'],
  render: () => (
    <ToolCardRoot status="error" defaultOpen>
      <StatusHeader status="error" title="Get weather" />
      <ToolCardBody>
        <ValueView label="Arguments" value={{ city: 'Lisbon' }} />
        <ErrorView error="The weather service answered 503." onRetry={fn()} />
      </ToolCardBody>
    </ToolCardRoot>
  ),
};
