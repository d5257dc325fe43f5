import type { Decorator } from '@storybook/react';

export type Scheme = 'light' | 'dark';

export function applyScheme(scheme: Scheme): void {
  document.documentElement.dataset.tcScheme = scheme;
}

export const withScheme: Decorator = (story, { globals, viewMode }) => {
  // On a docs page the toolbar decides, even where one of its stories fixes its own scheme.
  if (viewMode !== 'docs') applyScheme(globals.scheme);
  return story();
};
