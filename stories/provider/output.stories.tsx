import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { AgentProvider } from 'toolcards';
import type { Script } from 'toolcards/transports';
import { freezeClock, latency, stall } from '../fixtures/clock';
import { demoModel, dropFocus, expectAnswer, PATIENT, Replay, showCode } from '../fixtures/demo';
import { FAILED_TEST, passedTests, RUNNING_TEST } from '../fixtures/logs';
import { callsOfTurn } from '../fixtures/script';
import { runTests, type Shell } from './examples/run-tests';
import runTestsCode from './examples/run-tests?raw';

export default {
  title: 'Live/Output',
  beforeEach: freezeClock,
  afterEach: dropFocus,
  parameters: showCode(runTestsCode),
} satisfies Meta;

const ANSWER = 'The test that charges a card did not pass.';
const CANCELLED = 'The tests were stopped, so I do not know whether they pass.';

const script: Script = [
  { toolCalls: [{ name: 'run_tests', input: { command: 'npm test -- checkout' } }] },
  (request) => (callsOfTurn(request)[0]?.status === 'error' ? ANSWER : CANCELLED),
];

function testsThat(end: 'hang' | 'fail'): StoryObj['render'] {
  const shell: Shell = {
    async *run() {
      for (const line of passedTests(20)) {
        await latency(100);
        yield line;
      }
      yield RUNNING_TEST;
      await (end === 'hang' ? stall() : latency(1000));
      yield `\r${FAILED_TEST}`;
      throw new Error('Exited with code 1.');
    },
  };
  return function Tests() {
    return (
      <AgentProvider transport={demoModel(script)} tools={[runTests]} context={{ shell }}>
        <Replay prompt="Test the checkout." />
      </AgentProvider>
    );
  };
}

/** The last test hangs, so there is time to scroll, and to press Cancel. */
export const Running: StoryObj = {
  render: testsThat('hang'),
  async play({ canvas }) {
    await expect(await canvas.findByText(/charges a card/, {}, PATIENT)).toBeVisible();
    await canvas.findByRole('button', { name: '11 earlier lines' }, PATIENT);
    await canvas.findByText(/^2\s?s/, {}, PATIENT);
  },
};

export const Failed: StoryObj = {
  render: testsThat('fail'),
  async play({ canvas, canvasElement }) {
    await expectAnswer(canvasElement, ANSWER);
    await canvas.findByRole('button', { name: '11 earlier lines' }, PATIENT);
    await expect(canvas.getByText(/pool timeout/)).toBeVisible();
  },
};

export const Stopped: StoryObj = {
  tags: ['!dev'],
  render: Running.render,
  async play({ canvas, canvasElement, userEvent }) {
    await canvas.findByText(/charges a card/, {}, PATIENT);
    await userEvent.click(canvas.getByRole('button', { name: 'Cancel' }));
    await expectAnswer(canvasElement, CANCELLED);
    await expect(await canvas.findByRole('button', { name: '11 earlier lines' }, PATIENT)).toBeVisible();
  },
};
