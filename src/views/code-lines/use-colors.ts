'use client';

import { useEffect, useState } from 'react';
import type { colorsOf } from './highlight';

export type ColorsOf = typeof colorsOf;

/** The highlighter, once it has loaded. It only adds colour, so the text is whole before then and if it fails. */
export function useColors(wanted: boolean): ColorsOf | undefined {
  const [highlighter, setHighlighter] = useState<{ colorsOf: ColorsOf }>();
  useEffect(() => {
    if (!wanted) return;
    let mounted = true;
    import('./highlight').then(
      ({ colorsOf }) => mounted && setHighlighter({ colorsOf }),
      (cause: unknown) => mounted && console.error('toolcards could not load its highlighter.', cause),
    );
    return () => {
      mounted = false;
    };
  }, [wanted]);
  return highlighter?.colorsOf;
}
