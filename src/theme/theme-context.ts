'use client';

import { createContext, useContext, type Context } from 'react';
import type { LabelOverrides } from './labels/merge-labels';
import type { ToolCardClassNames, ToolCardComponents, ToolCardIcons } from './replacements';

/** What the themes above have replaced. */
export interface Theme {
  labels?: LabelOverrides;
  components: Partial<ToolCardComponents>;
  icons: Partial<ToolCardIcons>;
  classNames: ToolCardClassNames;
  buttonOrder?: 'primary-last' | 'primary-first';
}

export const ThemeContext: Context<Theme> = /* @__PURE__ */ createContext({
  components: {},
  icons: {},
  classNames: {},
});

export function useTheme(): Theme {
  return useContext(ThemeContext);
}
