import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from 'storybook/test';
import { QuestionView, StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';
import { dropFocus } from '../fixtures/demo';
import { REGIONS, RELEASE, ROLLOUT, SIGN_IN } from '../fixtures/questions';

/**
 * The form for a question that a running tool asks. The question's schema picks the controls. The default
 * card and `ToolCardQuestion` draw it for you.
 */
const meta = {
  title: 'Views/QuestionView',
  component: QuestionView,
  tags: ['autodocs', 'still'],
  args: { question: RELEASE, onAnswer: fn() },
  afterEach: dropFocus,
  parameters: {
    page: {
      styles: ['question-view', 'fields'],
      keys: [
        ['`Tab`', 'Moves through the fields, Skip and Send.'],
        ['Arrow keys', 'Moves between the choices of a single answer.'],
        ['`Space`', 'Picks the focused choice.'],
        ['`Enter`', 'Sends, from a choice or a box of one line.'],
        ['`Ctrl` + `Enter`, `⌘` + `Enter`', 'Sends, from any field.'],
      ],
    },
  },
} satisfies Meta<typeof QuestionView>;

export default meta;
type Story = StoryObj<typeof meta>;

function asking(message: string, schema: Record<string, unknown>): Story {
  return { args: { question: { message, schema } } };
}

export const OneOfAFew: Story = {
  name: 'One of a few',
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('radio', { name: 'v2.42' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Send' }));
    await expect(args.onAnswer).toHaveBeenCalledWith('2.42');
  },
};

/** `onCancel` adds a way to stop the call, beside Skip. */
export const WithCancel: Story = { args: { onCancel: fn() } };

export const YesOrNo: Story = {
  ...asking('Run the migrations too?', { type: 'boolean' }),
  name: 'Yes or no',
};

export const Several: Story = {
  args: { question: REGIONS },
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByRole('checkbox', { name: 'Virginia' })),
};

/** A choice that also takes any text gets a box for it. */
export const OwnAnswer: Story = {
  ...asking('Which environment do you mean?', {
    anyOf: [
      { const: 'Staging', description: 'Only the team sees it' },
      { const: 'Production', description: 'Every customer sees it' },
      { type: 'string' },
    ],
  }),
  name: 'An answer of one’s own',
};

export const List: Story = asking('Who should hear about the release?', {
  type: 'array',
  items: { type: 'string', format: 'email' },
  default: ['dana@example.com', 'oncall@example.com'],
});

export const Text: Story = asking('What should the release be called?', { type: 'string' });

export const Quantity: Story = {
  ...asking('How many replicas?', { type: 'integer', default: 3 }),
  name: 'Number',
};

export const DateAndTime: Story = {
  ...asking('When should it start?', { type: 'string', format: 'date-time' }),
  name: 'Date and time',
};

export const Form: Story = { args: { question: ROLLOUT } };

export const Refused: Story = {
  args: {
    question: {
      ...ROLLOUT,
      errors: [
        { path: 'owner', message: 'Invalid email address', code: 'format', params: { limit: 'email' } },
        { path: 'share', message: 'A first rollout may take 5% at most.' },
      ],
    },
  },
};

export const Json: Story = {
  ...asking('Which labels should the pods have?', { type: 'object', default: { team: 'checkout' } }),
  name: 'Any other schema',
};

export const Page: Story = { args: { question: SIGN_IN } };

export const Punycode: Story = {
  args: { question: { ...SIGN_IN, url: 'https://\u0430ccounts.example/authorize' } },
};

export const ReadOnly: Story = { name: 'Read-only', args: { onAnswer: undefined } };

/** `asking` opens the card, and makes its status read "Needs an answer". */
export const Composition: Story = {
  render: () => (
    <ToolCardRoot status="executing" asking>
      <StatusHeader status="executing" title="Deploy" />
      <ToolCardBody>
        <QuestionView question={RELEASE} onAnswer={fn()} />
      </ToolCardBody>
    </ToolCardRoot>
  ),
};
