import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import type { Script } from 'toolcards/transports';
import { freezeClock } from '../fixtures/clock';
import { Demo, expectAnswer, showCode } from '../fixtures/demo';
import { updatePlan } from './plan';
import code from './plan?raw';
import { planAt } from './plan-steps';

export default {
  title: 'Recipes/Plan',
  parameters: showCode(code),
} satisfies Meta;

const DONE = 'The pool is too small. Shall I raise it?';
const script: Script = [...[0, 1, 2].map((active) => ({ toolCalls: [planAt(active)] })), DONE];

export const Live: StoryObj = {
  render: () => <Demo prompt="Why is checkout slow?" script={script} tools={[updatePlan]} />,
  beforeEach: freezeClock,
  async play({ canvas, canvasElement }) {
    await expectAnswer(canvasElement, DONE);
    await expect(canvas.getByRole('group', { name: 'Plan' })).toHaveTextContent('2 of 4 done');
  },
};
