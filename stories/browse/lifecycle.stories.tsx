import type { Meta, StoryObj } from '@storybook/react';
import { expect, waitFor } from 'storybook/test';
import { cardStatuses, dropFocus } from '../fixtures/demo';
import { Lifecycle } from './lifecycle/lifecycle';

const meta = {
  title: 'Cards/Lifecycle',
  render: () => <Lifecycle />,
  afterEach: dropFocus,
  parameters: { frame: { width: 920 } },
} satisfies Meta;

export default meta;

export const StepThrough: StoryObj = {
  name: 'Step through',
  tags: ['!dev'],
  async play({ canvas, canvasElement, userEvent }) {
    const steps = [
      [/The tool asks first/, 'approval_requested'],
      ['Allow', 'executing'],
      ['Failed', 'error'],
      // The diagram refuses a move that the table lacks.
      ['Done', 'error'],
      ['Retry', 'approval_requested'],
    ] as const;
    await waitFor(() => expect(cardStatuses(canvasElement)).toEqual(['pending']));
    for (const [name, status] of steps) {
      await userEvent.click(canvas.getByRole('button', { name }));
      await waitFor(() => expect(cardStatuses(canvasElement)).toEqual([status]));
    }
    await expect(canvas.getByRole('button', { current: 'step' })).toHaveTextContent('Needs approval');
  },
};
