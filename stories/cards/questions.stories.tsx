import type { Meta, StoryObj } from '@storybook/react';
import { IconRocket } from '@tabler/icons-react';
import { expect, fn } from 'storybook/test';
import { askUserTool, ToolCallCard, type ToolCallDisplay } from 'toolcards';
import type { Script } from 'toolcards/transports';
import { freezeClock } from '../fixtures/clock';
import { Demo, dropFocus, expectAnswer, PATIENT } from '../fixtures/demo';
import { withLiveCall } from '../fixtures/live-call';
import { REGIONS, RELEASE, ROLLOUT, SIGN_IN } from '../fixtures/questions';
import { callsOfTurn, setback } from '../fixtures/script';
import { showChat } from '../fixtures/show-chat';

const call: ToolCallDisplay = {
  id: 'deploy',
  name: 'deploy',
  displayName: 'Deploy',
  status: 'executing',
  arguments: { service: 'checkout' },
};

const meta = {
  id: 'cards-questions',
  title: 'Cards/More states/Questions',
  component: ToolCallCard,
  args: { toolCall: { ...call, question: RELEASE }, icon: IconRocket, onAnswer: fn() },
  decorators: [withLiveCall],
  afterEach: dropFocus,
} satisfies Meta<typeof ToolCallCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Asking: Story = {
  play: async ({ canvas, userEvent }) =>
    userEvent.click(await canvas.findByRole('radio', { name: 'v2.42' }, PATIENT)),
};

export const SecondQuestion: Story = {
  name: 'A second question',
  args: { toolCall: { ...call, answers: [{ ...RELEASE, value: '2.42' }], question: SIGN_IN } },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Open page' }, PATIENT)).toBeVisible();
  },
};

export const Receipts: Story = {
  tags: ['staged'],
  args: {
    toolCall: {
      ...call,
      status: 'completed',
      durationMs: 12_000,
      sensitive: ['owner'],
      answers: [
        { ...RELEASE, value: '2.42' },
        { ...REGIONS, value: ['fra', 'sin'] },
        { message: SIGN_IN.message, url: SIGN_IN.url, value: true },
        { message: 'What should the release be called?' },
        {
          message: ROLLOUT.message,
          schema: ROLLOUT.schema,
          value: { owner: 'dana@example.com', share: 10, rollBack: true },
        },
      ],
    },
  },
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByText('You skipped the question')),
};

const input = {
  question: 'Which environment do you mean?',
  choices: [
    { label: 'Staging', description: 'Only the team sees it' },
    { label: 'Production', description: 'Every customer sees it' },
  ],
};
const script: Script = [
  { toolCalls: [{ name: 'ask_user', input }] },
  (request) => {
    const calls = callsOfTurn(request);
    const { answer } = calls[0]?.output as { answer?: string };
    return (
      setback(calls) ?? (answer ? `Thank you. ${answer} it is.` : 'You skipped that, so I will not deploy.')
    );
  },
];
const tools = [askUserTool()];

export const ModelAsks: Story = {
  name: 'The model asks',
  parameters: showChat('<AgentChat />', 'tools={[askUserTool()]}'),
  render: () => <Demo prompt="Deploy checkout." script={script} tools={tools} />,
  beforeEach: freezeClock,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('radio', { name: 'Staging' }, PATIENT));
    await userEvent.keyboard('{Enter}');
    await expectAnswer(canvasElement, 'Thank you. Staging it is.');
    await expect(canvasElement.querySelector('.tc-receipt')).toHaveTextContent('You chose Staging');
  },
};
