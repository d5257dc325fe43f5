import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoryIndex } from 'storybook/internal/types';
import type { KnowledgeBaseDocument } from 'toolcards/server';
import { root } from '../../scripts/lib/project.js';

/** The manual's pages, with the addresses that they have at `origin`. */
export function readManual({ entries }: StoryIndex, origin: string): Promise<KnowledgeBaseDocument[]> {
  const pages = Object.values(entries).filter(({ importPath }) => importPath.endsWith('.mdx'));
  return Promise.all(
    pages.map(async ({ id, title, importPath }) => ({
      title: title.slice(title.lastIndexOf('/') + 1),
      url: `${origin}/?path=/docs/${id}`,
      content: (await readFile(join(root, importPath), 'utf8')).replace(
        /\]\((\.\/)?\?path=/g,
        `](${origin}/?path=`,
      ),
    })),
  );
}
