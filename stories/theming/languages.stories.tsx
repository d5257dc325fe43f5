import '@fontsource/ibm-plex-sans-arabic/arabic-400.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-500.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-600.css';
import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { ToolCardTheme } from 'toolcards';
import { showCode } from '../fixtures/demo';
import { arabic } from './languages/arabic';
import arabicCode from './languages/arabic?raw';
import { german } from './languages/german';
import germanCode from './languages/german?raw';
import { arabicCards, germanCards } from './languages/translated-cards';
import { LiveCards } from './live-cards';

export default {
  title: 'Theming/Labels and languages',
  parameters: { controls: { disable: true } },
} satisfies Meta;

export const German: StoryObj = {
  render: () => (
    <ToolCardTheme labels={german} lang="de">
      <LiveCards cards={germanCards} />
    </ToolCardTheme>
  ),
  parameters: showCode(germanCode),
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Erlauben' })).toBeVisible();
    await expect(canvas.getByText('1.240 von 2.000')).toBeVisible();
    await expect(canvas.getByRole('button', { name: /^Wetter abrufen/ })).toHaveTextContent('5,2');
  },
};

export const Arabic: StoryObj = {
  render: () => (
    <ToolCardTheme labels={arabic} lang="ar" dir="rtl" fontFamily="Inter, 'IBM Plex Sans Arabic', sans-serif">
      <LiveCards cards={arabicCards} />
    </ToolCardTheme>
  ),
  parameters: showCode(arabicCode),
  async play({ canvas }) {
    const left = (name: string): number => canvas.getByRole('button', { name }).getBoundingClientRect().left;
    await expect(left(arabic.allow)).toBeLessThan(left(arabic.deny));
  },
};
