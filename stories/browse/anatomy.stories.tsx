import type { Meta, StoryObj } from '@storybook/react';
import { expect, waitFor } from 'storybook/test';
import { dropFocus, PATIENT } from '../fixtures/demo';
import { Anatomy } from './anatomy/anatomy';
import { PartTable } from './anatomy/part-table';

const meta = {
  title: 'Cards/Anatomy',
  tags: ['!dev', 'still'],
  afterEach: dropFocus,
  parameters: { frame: { width: 920 } },
} satisfies Meta;

export default meta;

export const Callouts: StoryObj = {
  render: () => <Anatomy />,
  async play({ canvas, userEvent }) {
    await canvas.findByRole('button', { name: 'QuestionView' }, PATIENT);
    const panel = canvas.getByRole('region', { name: 'Selected part' });
    await userEvent.hover(canvas.getByRole('progressbar'));
    await waitFor(() => expect(panel).toHaveTextContent('.tc-progress-fill'));
    await userEvent.click(canvas.getByRole('button', { name: 'ValueView' }));
    await userEvent.tab();
    await expect(panel).toHaveTextContent('.tc-approval-actions');
  },
};

export const StylingHooks: StoryObj = { name: 'Styling hooks', render: () => <PartTable /> };
