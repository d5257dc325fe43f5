import '@fontsource-variable/noto-sans-jp/index.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-400.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-500.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-600.css';
import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { ToolCardTheme } from 'toolcards';
import arabic from 'toolcards/locales/ar';
import german from 'toolcards/locales/de';
import french from 'toolcards/locales/fr';
import japanese from 'toolcards/locales/ja';
import { showCode } from '../fixtures/demo';
import { arabicCards, frenchCards, germanCards, japaneseCards } from './languages/translated-cards';
import { LiveCards } from './live-cards';

export default {
  title: 'Theming/Labels and languages',
  parameters: { controls: { disable: true } },
} satisfies Meta;

function usage(code: string, more = ''): StoryObj['parameters'] {
  return showCode(`import type { ReactNode } from 'react';
import { ToolCardTheme } from 'toolcards';
import ${code} from 'toolcards/locales/${code}';

export function Translated({ children }: { children: ReactNode }) {
  return (
    <ToolCardTheme labels={${code}} lang="${code}"${more}>
      {children}
    </ToolCardTheme>
  );
}`);
}

export const German: StoryObj = {
  render: () => (
    <ToolCardTheme labels={german} lang="de">
      <LiveCards cards={germanCards} />
    </ToolCardTheme>
  ),
  parameters: usage('de'),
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
  parameters: usage('ar', ' dir="rtl"'),
  async play({ canvas }) {
    const left = (name: string): number => canvas.getByRole('button', { name }).getBoundingClientRect().left;
    await expect(left(arabic.allow)).toBeLessThan(left(arabic.deny));
  },
};

export const French: StoryObj = {
  render: () => (
    <ToolCardTheme labels={french} lang="fr">
      <LiveCards cards={frenchCards} />
    </ToolCardTheme>
  ),
  parameters: usage('fr'),
  async play({ canvas }) {
    await expect(canvas.getByText('1 240 sur 2 000')).toBeVisible();
  },
};

export const Japanese: StoryObj = {
  render: () => (
    <ToolCardTheme labels={japanese} lang="ja" fontFamily="Inter, 'Noto Sans JP Variable', sans-serif">
      <LiveCards cards={japaneseCards} />
    </ToolCardTheme>
  ),
  parameters: usage('ja'),
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: '許可' })).toBeVisible();
  },
};
