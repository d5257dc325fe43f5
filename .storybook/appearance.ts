import type { Decorator } from '@storybook/react';

export const withAppearance: Decorator = (story, { globals }) => {
  document.documentElement.dataset.tcAppearance = globals.appearance;
  return story();
};
