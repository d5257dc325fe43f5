import type { Meta, StoryObj } from '@storybook/react';
import { LogView } from 'toolcards';
import { FAILED_TEST, PALETTE, passedTests, RUNNING_TEST } from '../fixtures/logs';

const meta = {
  title: 'Views/LogView',
  component: LogView,
  tags: ['autodocs'],
  args: { command: 'npm test -- checkout', text: passedTests(2).join('') + FAILED_TEST },
} satisfies Meta<typeof LogView>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

/** The end stays in view. Scrolling up holds the text still, and draws earlier lines. */
export const Running: Story = { args: { text: passedTests(221).join('') + RUNNING_TEST, running: true } };

/** Every colour becomes one of the `--tc-code-*` tokens, so none can hide a word. */
export const Colours: Story = { args: { command: undefined, text: PALETTE } };

export const DroppedLines: Story = {
  name: 'Dropped lines',
  args: { text: passedTests(3).join(''), droppedLines: 18_204 },
};
