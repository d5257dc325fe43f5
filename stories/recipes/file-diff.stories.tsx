import type { Meta, StoryObj } from '@storybook/react';
import { expect, spyOn } from 'storybook/test';
import { ToolPreview } from 'toolcards';
import { freezeClock } from '../fixtures/clock';
import { waitForColors } from '../fixtures/code';
import { Demo, dropFocus, expectAnswer, showCode } from '../fixtures/demo';
import { api } from './api';
import { allow, callThenAnswer, expectUncut } from './checks';
import { editFile } from './file-diff';
import code from './file-diff?raw';
import { FileDiff } from './recipes.samples';
import { Mirrored } from './mirrored';

export default {
  title: 'Recipes/File diff',
  parameters: showCode(code),
} satisfies Meta;

const { args } = FileDiff.values;
const DONE = 'The tax is now rounded before it is added.';
const script = callThenAnswer('edit_file', args, DONE);

export const InAChat: StoryObj = {
  name: 'In a chat',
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

export const Themed: StoryObj = {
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
