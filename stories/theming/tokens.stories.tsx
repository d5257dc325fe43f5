import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { TokenTable } from './tokens/token-table';

export default {
  title: 'Theming/Tokens',
  parameters: { frame: { width: 860 }, docs: { codePanel: false }, controls: { disable: true } },
} satisfies Meta;

export const Colours: StoryObj = {
  render: () => <TokenTable colors />,
  async play({ canvas }) {
    await expect(await canvas.findByRole('row', { name: /^--tc-surface.*#ffffff #17171b$/ })).toBeVisible();
  },
};

export const ShapeAndType: StoryObj = {
  name: 'Shape and type',
  render: () => <TokenTable colors={false} />,
};
