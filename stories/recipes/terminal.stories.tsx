import type { Meta, StoryObj } from '@storybook/react';
import { freezeClock } from '../fixtures/clock';
import { Demo, dropFocus, expectAnswer, PATIENT, showCode } from '../fixtures/demo';
import { allow, callThenAnswer } from './checks';
import { runCommand } from './terminal';
import code from './terminal?raw';
import { Terminal } from './recipes.samples';

export default {
  title: 'Recipes/Terminal',
  parameters: showCode(code),
} satisfies Meta;

const { args } = Terminal.values;
const DONE = 'All three tests pass.';
const script = callThenAnswer('run_command', args, DONE);

export const InAChat: StoryObj = {
  name: 'In a chat',
  render: () => <Demo prompt="Run the checkout tests." script={script} tools={[runCommand]} />,
  beforeEach: freezeClock,
  afterEach: dropFocus,
  async play(context) {
    const logged = context.canvas.findByText(/totals a cart/, {}, PATIENT);
    await allow(context, [args.command]);
    await logged;
    await expectAnswer(context.canvasElement, DONE);
  },
};
