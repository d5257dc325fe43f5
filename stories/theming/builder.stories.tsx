import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { TOOL_CALL_STATUSES } from 'toolcards';
import { cardStatuses, dropFocus } from '../fixtures/demo';
import { ThemeBuilder } from './builder/theme-builder';

export default {
  title: 'Theming/Builder',
  tags: ['!dev'],
  render: (_, { componentId }) => <ThemeBuilder pageId={`${componentId}--docs`} />,
  parameters: { frame: { width: 940 } },
  afterEach: dropFocus,
} satisfies Meta;

export const Builder: StoryObj = {
  async play({ canvas, canvasElement }) {
    await expect(cardStatuses(canvasElement)).toEqual([...TOOL_CALL_STATUSES]);
    await expect(canvas.getAllByText(/^[\d.]+ AA$/)).toHaveLength(4);
  },
};

/** White text would vanish on this accent, so Allow takes black, and accent text takes a darker shade. */
export const PaleYellow: StoryObj = {
  name: 'Pale yellow, pill, compact',
  async play({ canvas, userEvent }) {
    const figures = canvas.getByRole('row', { name: /^Light/ });
    const before = figures.textContent;
    await userEvent.click(canvas.getByRole('button', { name: 'Pale yellow' }));
    await userEvent.click(canvas.getByRole('radio', { name: 'Pill' }));
    await userEvent.click(canvas.getByRole('radio', { name: 'Compact' }));
    await expect(figures.textContent).not.toBe(before);
    await expect(canvas.getAllByText(/^[\d.]+ AA$/)).toHaveLength(4);
    await expect(canvas.getByRole('group', { name: 'As props' })).toHaveTextContent('radius="pill"');
    await expect(canvas.getByRole('group', { name: 'As CSS' })).toHaveTextContent('--tc-accent: #fef08a;');
  },
};
