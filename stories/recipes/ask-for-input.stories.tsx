import type { Meta, StoryContext, StoryObj } from '@storybook/react';
import type { ReactElement } from 'react';
import { expect } from 'storybook/test';
import { ToolStates } from 'toolcards';
import { freezeClock } from '../fixtures/clock';
import { Demo, dropFocus, expectAnswer, PATIENT, showCode } from '../fixtures/demo';
import { askForAddress } from './ask-for-input';
import code from './ask-for-input?raw';
import { callThenAnswer, expectUncut } from './checks';
import { Mirrored } from './mirrored';

export default {
  title: 'Recipes/Ask for input',
  parameters: showCode(code),
} satisfies Meta;

const args = { question: 'Where should the replacement go?' };
const answer = { street: '12 Example Street', city: 'Portland', zip: '97205' };
const DONE = 'Thank you. That is all I need.';
const script = callThenAnswer('ask_for_address', args, (output) =>
  typeof output === 'string' ? 'Without an address I cannot send a replacement.' : DONE,
);

function Conversation(): ReactElement {
  return <Demo prompt="My lamp arrived broken." script={script} tools={[askForAddress]} />;
}

async function sendWithShortZip({
  canvas,
  userEvent,
}: Pick<StoryContext, 'canvas' | 'userEvent'>): Promise<void> {
  await userEvent.type(await canvas.findByLabelText('Street', {}, PATIENT), answer.street);
  await userEvent.type(canvas.getByLabelText('City'), answer.city);
  await userEvent.type(canvas.getByLabelText('ZIP code'), '972');
  await userEvent.click(canvas.getByRole('button', { name: 'Send' }));
  await canvas.findByText('Enter five digits, such as 97205.');
}

export const Live: StoryObj = {
  render: () => <Conversation />,
  beforeEach: freezeClock,
  afterEach: dropFocus,
  async play(context) {
    await sendWithShortZip(context);
    await context.userEvent.type(context.canvas.getByLabelText('ZIP code'), '05{Enter}');
    await expectAnswer(context.canvasElement, DONE);
    await expect(context.canvasElement.querySelector('.tc-receipt')).toHaveTextContent('97205');
  },
};

export const Refused: StoryObj = {
  name: 'A refused answer',
  render: () => <Conversation />,
  afterEach: dropFocus,
  play: sendWithShortZip,
};

export const EveryStatus: StoryObj = {
  name: 'Every status',
  render: () => (
    <ToolStates tool={askForAddress} args={args} result={answer} error="No address was entered." canRetry />
  ),
};

export const Narrow: StoryObj = {
  name: 'Narrow, right to left, themed',
  globals: { viewport: { value: 'narrow' } },
  render: () => (
    <Mirrored>
      <Conversation />
    </Mirrored>
  ),
  afterEach: dropFocus,
  async play(context) {
    await sendWithShortZip(context);
    await expectUncut(context.canvasElement, '.tc-question');
  },
};
