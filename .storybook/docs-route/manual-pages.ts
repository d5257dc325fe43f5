import { readFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import type { StoryIndex } from 'storybook/internal/types';
import type { KnowledgeBaseDocument } from 'toolcards/server';
import { root } from '../../scripts/lib/project.js';
import { componentText } from './component-text.ts';

/** An MDX page with the files that it shows written into it, so that their code can be found and quoted. */
async function mdxText(importPath: string): Promise<string> {
  let text = await readFile(join(root, importPath), 'utf8');
  for (const [, name, path = ''] of text.matchAll(/^import (\w+) from '(\.[^']+)\?raw';$/gm)) {
    // Vite finds the file as it does for the page, so the path may lack its extension.
    const { default: code } = await import(/* @vite-ignore */ `${join(root, dirname(importPath), path)}?raw`);
    const block = new RegExp(`^<SourceFile [^>]*code=\\{${name}\\}[^>]*/>`, 'gm');
    text = text.replace(block, () => `~~~~${extname(path).slice(1)}\n${code}~~~~`);
  }
  // The search reads a tag's `title` as text, and this one is only the page's place in the sidebar.
  return text.replace(/^<Meta .*\/>$/m, '');
}

/** The manual's pages, with the addresses that they have at `origin`. */
export function readManual({ entries }: StoryIndex, origin: string): Promise<KnowledgeBaseDocument[]> {
  const pages = Object.values(entries).filter(({ id }) => id.endsWith('--docs'));
  return Promise.all(
    pages.map(async ({ id, title, importPath }) => {
      const name = title.slice(title.lastIndexOf('/') + 1);
      const text = await (importPath.endsWith('.mdx')
        ? mdxText(importPath)
        : componentText(name, importPath));
      return {
        title: name,
        url: `${origin}/?path=/docs/${id}`,
        content: text.replace(/\]\((\.\/)?\?path=/g, `](${origin}/?path=`),
      };
    }),
  );
}
