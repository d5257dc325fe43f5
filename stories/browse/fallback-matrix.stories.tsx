import type { Meta, StoryObj } from '@storybook/react';
import { expect, waitFor, within } from 'storybook/test';
import { dropFocus } from '../fixtures/demo';
import { FallbackMatrix } from './fallback/fallback-matrix';

const meta = {
  id: 'cards-fallback-matrix',
  title: 'Cards/Fallback',
  render: () => <FallbackMatrix />,
  afterEach: dropFocus,
  parameters: { frame: { width: 920 } },
} satisfies Meta;

export default meta;

export const PickARender: StoryObj = {
  name: 'Pick a render',
  tags: ['!dev'],
  async play({ canvas, canvasElement, userEvent }) {
    const initials = (row: HTMLElement): string =>
      within(row)
        .getAllByRole('cell')
        .map((cell) => cell.textContent[0])
        .join('');
    // C is custom, F the fallback and H hidden, from Pending to Stopped.
    await waitFor(() =>
      expect(canvas.getAllByRole('row').slice(1).map(initials)).toEqual([
        'FFFCFFF',
        'FCFFFFF',
        'CCCCCCC',
        'CCCCCCC',
        'FFCFFFF',
        'FFFFFFF',
        'FFFFFFF',
        'CCCCCCC',
        'FFFCFFF',
        'HFHHFFH',
      ]),
    );
    await expect(canvas.queryByRole('button', { name: 'Look it up' })).toBeNull();
    await userEvent.click(canvas.getByRole('radio', { name: 'Its own approval' }));
    await expect(canvas.getByRole('button', { name: 'Look it up' })).toBeVisible();
    await expect(canvas.getByRole('group', { name: /code/ })).toHaveTextContent('onClick={onApprove}');
    // One render suspends for ever, so the screenshot must not wait for it.
    for (const mark of canvasElement.querySelectorAll('template')) mark.removeAttribute('data-tc-loading');
  },
};
