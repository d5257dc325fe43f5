import tokenSheet from '../../src/theme/tokens.css?raw';
import { tokens, type Token } from '../../stories/theming/tokens/read-tokens';

interface Names {
  classes?: string[];
  attributes?: Record<string, Record<string, string[]>>;
}

export interface Styles extends Required<Names> {
  tokens: Token[];
}

const NAMES = import.meta.glob<Names>('../../src/**/css-names.json', { eager: true, import: 'default' });
const SHEETS = import.meta.glob<string>('../../src/{primitives,views,cards,chat,provider}/**/*.css', {
  eager: true,
  query: '?raw',
  import: 'default',
});

function within<T>(files: Record<string, T>, folders: string[]): T[] {
  return folders.flatMap((folder) =>
    Object.entries(files).flatMap(([path, file]) => (path.split('/').at(-2) === folder ? [file] : [])),
  );
}

/** The public tokens that `css` reads, directly or through a private value that is derived from one. */
function tokensOf(css: string): Token[] {
  const namesIn = (text: string): string[] => text.match(/--_?tc-[\w-]+/g) ?? [];
  const read = new Set(namesIn(css));
  for (const name of read) {
    if (tokens.some(({ resolved }) => resolved === name)) continue;
    for (const input of namesIn(new RegExp(`${name}:([^;]*);`).exec(tokenSheet)?.[1] ?? '')) read.add(input);
  }
  return tokens.filter(({ name, resolved }) => read.has(name) || read.has(resolved));
}

/** What styles the parts in these folders of src/, read from their own files. */
export function readStyles(folders: string[]): Styles {
  const names = within(NAMES, folders);
  return {
    classes: names.flatMap(({ classes = [] }) => classes),
    attributes: Object.fromEntries(names.flatMap(({ attributes = {} }) => Object.entries(attributes))),
    tokens: tokensOf(within(SHEETS, folders).join('\n')),
  };
}
