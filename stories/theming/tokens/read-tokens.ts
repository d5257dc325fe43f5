import stylesheet from '../../../src/theme/tokens.css?raw';

export interface Token {
  name: string;
  /** The private property that holds the value in force. */
  resolved: string;
  description: string;
  initial: string;
  isColor: boolean;
}

const DOCUMENTED = /\/\*\*((?:(?!\*\/)[^])+)\*\/\s*(--_tc-[\w-]+):\s*var\(\s*(--tc-[\w-]+),?([^;]*)\);/g;

/** Each declaration that has a doc comment in the stylesheet. */
export const tokens: Token[] = [...stylesheet.matchAll(DOCUMENTED)].map(
  ([, comment = '', resolved = '', name = '', fallback = '']) => ({
    name,
    resolved,
    description: comment.replace(/\s*\n\s*\*?\s*/g, ' ').trim(),
    initial:
      fallback
        .replace(/var\(--_tc-density-[\w-]+, ([^)]+)\)/, '$1')
        .replaceAll('--_tc-', '--tc-')
        .trim() || 'inherit',
    isColor: /^\s*(color|#)/.test(fallback),
  }),
);
