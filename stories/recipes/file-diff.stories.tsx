import type { Meta, StoryObj } from '@storybook/react';
import { expect, spyOn } from 'storybook/test';
import { ToolPreview, ToolStates } from 'toolcards';
import { freezeClock } from '../fixtures/clock';
import { waitForColors } from '../fixtures/code';
import { Demo, dropFocus, expectAnswer, showCode } from '../fixtures/demo';
import { api } from './api';
import { allow, callThenAnswer, expectUncut, statusesWith } from './checks';
import { editFile } from './file-diff';
import code from './file-diff?raw';
import { Mirrored } from './mirrored';

export default {
  title: 'Recipes/File diff',
  parameters: showCode(code),
} satisfies Meta;

const args = {
  path: 'src/billing/total.ts',
  line: 12,
  oldText: 'function total(items: Item[]): number {\n  const net = sum(items);\n  return net * 1.2;\n}\n',
  newText:
    'function total(items: Item[]): number {\n  const net = sum(items);\n  const tax = Math.round(net * TAX_RATE);\n  return net + tax;\n}\n',
};
const result = { saved: args.path };
const DONE = 'The tax is now rounded before it is added.';
const script = callThenAnswer('edit_file', args, DONE);

export const Live: StoryObj = {
  render: () => <Demo prompt="Round the tax to whole cents." script={script} tools={[editFile]} />,
  beforeEach: freezeClock,
  afterEach: dropFocus,
  async play(context) {
    const edit = spyOn(api, 'editFile');
    await allow(context, [args.path, 'return net * 1.2;', 'return net + tax;']);
    await expectAnswer(context.canvasElement, DONE);
    await expect(edit.mock.calls).toEqual([[args]]);
  },
};

export const EveryStatus: StoryObj = {
  name: 'Every status',
  render: () => (
    <ToolStates
      tool={editFile}
      args={args}
      result={result}
      error="The file has changed since it was read."
      durationMs={640}
      denialReason="Keep the rate inline."
      canRetry
    />
  ),
  async play(context) {
    const { canvasElement } = context;
    await waitForColors(context);
    await expect(statusesWith(canvasElement, '.tc-section')).toEqual(['approval_requested']);
    await expect(canvasElement.querySelector('.tc-card[data-status=stopped]')).toHaveTextContent(
      'may have taken effect',
    );
  },
};

export const Narrow: StoryObj = {
  name: 'Narrow, right to left, themed',
  globals: { viewport: { value: 'narrow' } },
  render: () => (
    <Mirrored>
      <ToolPreview tool={editFile} status="approval_requested" args={args} />
      <ToolPreview
        tool={editFile}
        status="approval_requested"
        args={{ path: 'run.sh', line: 1, oldText: 'set -e\r\n', newText: 'set -e\n' }}
      />
    </Mirrored>
  ),
  async play(context) {
    const { canvasElement } = context;
    await waitForColors(context);
    await expectUncut(canvasElement, '.tc-section');
    await expect(canvasElement).toHaveTextContent(/CR/);
  },
};
