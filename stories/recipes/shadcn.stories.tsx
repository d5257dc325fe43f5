import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { dropFocus, PATIENT, showCode } from '../fixtures/demo';
import '../theming/themes/pages.css';
import { appStyles } from './shadcn/app-styles';
import { AT_WORK, WAITING } from './shadcn/calls';
import code from './shadcn/cards.tsx?raw';
import { Turn } from './shadcn/turn';

export default {
  title: 'Recipes/Your design system',
  parameters: { ...showCode(code), frame: { width: 600 }, controls: { disable: true } },
  loaders: async () => ({ css: await appStyles() }),
  decorators: (Story, { loaded }) => (
    <div className="product theme-shadcn">
      <style>{loaded.css}</style>
      <Story />
    </div>
  ),
  afterEach: dropFocus,
} satisfies Meta;

export const ATurn: StoryObj = {
  name: 'A turn',
  render: () => <Turn calls={[...AT_WORK, ...WAITING.slice(1)]} />,
};

export const AskingAndEditing: StoryObj = {
  name: 'Asking and editing',
  render: () => <Turn calls={WAITING.slice(0, 2)} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Edit' }));
    await expect(await canvas.findByRole('textbox', { name: /size/i }, PATIENT)).toHaveValue('25');
    await expect(await canvas.findByRole('button', { name: 'Send' }, PATIENT)).toHaveAttribute('data-slot');
  },
};
