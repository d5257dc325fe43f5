'use client';

import { useCallback, useContext, useMemo, useSyncExternalStore } from 'react';
import { SchemeChoiceContext, type ColorScheme, type SchemeChoice } from './scheme-choice';

export interface UseAgentColorSchemeResult {
  /** The provider's scheme, or else the one that it inherits from the page. */
  colorScheme: 'light' | 'dark' | 'auto';
  /** What is on the screen. On the server, `auto` and an inherited scheme count as light. */
  resolvedColorScheme: 'light' | 'dark';
  /** Holds until the provider's `theme.colorScheme` changes. */
  setColorScheme: (scheme: 'light' | 'dark' | 'auto') => void;
  /** Sets the opposite of what is on the screen. */
  toggleColorScheme: () => void;
}

const SCHEMES: readonly ColorScheme[] = ['light', 'dark', 'auto'];
const SYSTEM_DARK = '(prefers-color-scheme: dark)';

function isDarkNow({ scheme, root }: SchemeChoice): boolean {
  if (scheme === 'auto') return globalThis.matchMedia?.(SYSTEM_DARK).matches ?? false;
  if (scheme || !root.current) return scheme === 'dark';
  return Number(getComputedStyle(root.current).getPropertyValue('--tc-dark')) === 1;
}

/** A page changes its scheme with the system's, or with an attribute on one of the provider's ancestors. */
function watchScheme({ scheme, root }: SchemeChoice, onChange: () => void): () => void {
  const system = globalThis.matchMedia?.(SYSTEM_DARK);
  system?.addEventListener('change', onChange);
  const observer = new MutationObserver(onChange);
  for (
    let at: Node | null = scheme ? null : root.current;
    at;
    at = at.parentNode ?? (at as ShadowRoot).host
  ) {
    observer.observe(at, { attributes: true });
  }
  return () => {
    system?.removeEventListener('change', onChange);
    observer.disconnect();
  };
}

/** Reads and sets the colour scheme of the `AgentProvider` above. */
export function useAgentColorScheme(): UseAgentColorSchemeResult {
  const choice = useContext(SchemeChoiceContext);
  if (!choice) throw new Error('useAgentColorScheme() needs an <AgentProvider> above it.');
  const { scheme, choose } = choice;
  const isDark = useSyncExternalStore(
    useCallback((onChange: () => void) => watchScheme(choice, onChange), [choice]),
    () => isDarkNow(choice),
    () => scheme === 'dark',
  );

  const setColorScheme = useCallback(
    (next: ColorScheme) => {
      if (!SCHEMES.includes(next)) {
        throw new TypeError(`setColorScheme takes 'light', 'dark' or 'auto', and got ${String(next)}.`);
      }
      choose(next);
    },
    [choose],
  );

  return useMemo(() => {
    const resolvedColorScheme = isDark ? 'dark' : 'light';
    return {
      colorScheme: scheme ?? resolvedColorScheme,
      resolvedColorScheme,
      setColorScheme,
      toggleColorScheme: () => setColorScheme(isDark ? 'light' : 'dark'),
    };
  }, [scheme, isDark, setColorScheme]);
}
