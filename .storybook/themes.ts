import { create, type ThemeVars } from 'storybook/theming';
import type { Scheme } from './scheme';

const PALETTES = {
  light: {
    page: '#ffffff',
    subtle: '#f5f5f7',
    border: '#e3e3e8',
    text: '#1b1b20',
    muted: '#62626e',
    accent: '#4f46e5',
  },
  dark: {
    page: '#0f0f12',
    subtle: '#17171b',
    border: '#2e2e36',
    text: '#ededf0',
    muted: '#9f9fad',
    accent: '#8b8ffa',
  },
};

const BRAND = `<span style="display:flex;align-items:center;gap:8px;font-size:16px;font-weight:600;letter-spacing:-.02em">
  <svg width="24" height="24" viewBox="0 0 24 24" aria-hidden="true">
    <rect width="24" height="24" rx="7" fill="#5b54ee"/>
    <path d="m5.5 12 2 2 3.5-4m3 0h4.5M14 14h3" fill="none" stroke="#fff" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/>
  </svg>toolcards</span>`;

function themeFor(base: Scheme): ThemeVars {
  const { page, subtle, border, text, muted, accent } = PALETTES[base];
  return create({
    base,
    brandTitle: BRAND,
    brandUrl: './',
    brandTarget: '_self',
    fontBase: 'Inter, system-ui, sans-serif',
    fontCode: '"JetBrains Mono", ui-monospace, monospace',
    colorPrimary: accent,
    colorSecondary: accent,
    appBg: subtle,
    appContentBg: page,
    appPreviewBg: page,
    appBorderColor: border,
    appBorderRadius: 8,
    textColor: text,
    textMutedColor: muted,
    barBg: page,
    barTextColor: muted,
    barHoverColor: accent,
    barSelectedColor: accent,
    inputBg: page,
    inputBorder: border,
    inputTextColor: text,
  });
}

export const THEMES: Record<Scheme, ThemeVars> = { light: themeFor('light'), dark: themeFor('dark') };
