import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { TokenTable } from './tokens/token-table';

export default {
  title: 'Theming/Tokens',
  tags: ['!dev'],
  parameters: { frame: { width: 860 } },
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
