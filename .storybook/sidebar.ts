import type { API_SidebarOptions } from 'storybook/internal/types';

/** The three uses stand open, under these names. Their order is `storySort` in preview.tsx. */
const USES: Record<string, string> = {
  cards: 'Pick a card',
  theming: 'Theme it',
  testing: 'Test it',
};

export const SIDEBAR: API_SidebarOptions = {
  collapsedRoots: ['recipes', 'primitives', 'views', 'chat', 'live', 'guides', 'back-ends', 'reference'],
  renderLabel: ({ id, name }) => USES[id] ?? name,
};
