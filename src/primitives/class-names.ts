'use client';

import { useTheme } from '../theme/theme-context';

type Name = string | false | undefined;

/** Joins the class names that are present. */
export function classNames(...names: Name[]): string {
  return names.filter(Boolean).join(' ');
}

/** Like `classNames`, and adds the theme's class for the part that the first name stands for. */
export function useClasses(): (part: string, ...names: Name[]) => string {
  const added = useTheme().classNames;
  return (part, ...names) => classNames(part, added[part.slice('tc-'.length)], ...names);
}
