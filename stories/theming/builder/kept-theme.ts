import { useEffect, useState } from 'react';
import { IS_VISITOR } from '../../../.storybook/visitor';
import { CHOICE_NAMES, CHOICES, readHex } from './choices';
import type { BuiltTheme } from './snippets';

const FIRST_THEME: BuiltTheme = {
  accentColor: '#4f46e5',
  appearance: 'card',
  radius: 'soft',
  density: 'comfortable',
};

const slug = (word: string): string => word.toLowerCase().replace(' ', '');

/** The theme as a query, which names only what differs from the first theme. */
export function toQuery(theme: BuiltTheme): string {
  const query = new URLSearchParams({ accent: theme.accentColor?.slice(1) ?? '' });
  for (const name of CHOICE_NAMES) {
    const [word] = Object.entries(CHOICES[name].options).find(([, value]) => value === theme[name]) ?? [];
    if (word && theme[name] !== FIRST_THEME[name]) query.set(name, slug(word));
  }
  return query.toString();
}

/** Takes only what the builder offers, since an address must not put other text into the code to copy. */
function fromQuery(text: string): BuiltTheme {
  const query = new URLSearchParams(text);
  const chosen = CHOICE_NAMES.flatMap((name) =>
    Object.entries(CHOICES[name].options)
      .filter(([word]) => slug(word) === query.get(name))
      .map(([, value]) => [name, value]),
  );
  const accentColor = readHex(query.get('accent') ?? '') ?? FIRST_THEME.accentColor;
  return { ...FIRST_THEME, accentColor, ...Object.fromEntries(chosen) };
}

/**
 * Starts from the theme in the address. The tab keeps a visitor's changes to it across a reload, and across a
 * change of scheme, which mounts the story afresh.
 */
export function useKeptTheme(): [BuiltTheme, (theme: BuiltTheme) => void] {
  const [key] = useState(() => `theme-builder?${toQuery(fromQuery(location.search))}`);
  const [theme, setTheme] = useState(() => fromQuery(sessionStorage.getItem(key) ?? location.search));
  useEffect(() => {
    if (IS_VISITOR) sessionStorage.setItem(key, toQuery(theme));
  }, [key, theme]);
  return [theme, setTheme];
}
