'use client';

import { createContext, useMemo, useRef, useState, type RefObject } from 'react';
import type { AgentThemeConfig } from '../../theme/tool-card-theme';

export type ColorScheme = NonNullable<AgentThemeConfig['colorScheme']>;

export interface SchemeChoice {
  /** Without one, the provider inherits its scheme from the page. */
  scheme: ColorScheme | undefined;
  choose: (scheme: ColorScheme) => void;
  /** The element that carries the provider's theme. */
  root: RefObject<HTMLDivElement | null>;
}

export const SchemeChoiceContext = /* @__PURE__ */ createContext<SchemeChoice | undefined>(undefined);

/** The provider's scheme: the one that was chosen or given last. */
export function useSchemeChoice(given: ColorScheme | undefined): SchemeChoice {
  const root = useRef<HTMLDivElement>(null);
  const [scheme, choose] = useState(given);
  const [lastGiven, setLastGiven] = useState(given);
  if (given !== lastGiven) {
    setLastGiven(given);
    choose(given);
  }
  return useMemo(() => ({ scheme, choose, root }), [scheme]);
}
