import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { ToolStates } from 'toolcards';
import { freezeClock } from '../fixtures/clock';
import { waitForColors } from '../fixtures/code';
import { Demo, dropFocus, expectAnswer, PATIENT, showCode } from '../fixtures/demo';
import { TEST_OUTPUT } from './api';
import { allow, callThenAnswer, statusesWith } from './checks';
import { runCommand } from './terminal';
import code from './terminal?raw';

export default {
  title: 'Recipes/Terminal',
  parameters: showCode(code),
} satisfies Meta;

const args = { command: 'npm test -- checkout' };
const DONE = 'All three tests pass.';
const script = callThenAnswer('run_command', args, DONE);

export const Live: StoryObj = {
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

export const EveryStatus: StoryObj = {
  name: 'Every status',
  render: () => (
    <ToolStates
      tool={runCommand}
      args={args}
      output={TEST_OUTPUT.slice(0, 2).join('')}
      result="3 passed"
      error="Exited with code 1."
      durationMs={9400}
      canRetry
    />
  ),
  async play(context) {
    const { canvas, canvasElement } = context;
    await waitForColors(context);
    // A duration is an element of its own only once the log has its colours.
    await canvas.findAllByText('11 ms', {}, PATIENT);
    await expect(statusesWith(canvasElement, '.tc-work')).toEqual(['executing', 'error', 'stopped']);
  },
};
