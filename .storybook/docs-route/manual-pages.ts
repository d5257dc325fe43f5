import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Lexer } from 'marked';
import type { StoryIndex } from 'storybook/internal/types';
import type { KnowledgeBaseDocument } from 'toolcards/server';
import { root } from '../../scripts/lib/project.js';

const MDX_SYNTAX = /^\s*(import |export |<[A-Za-z/])/;

/** The manual's pages as Markdown, with the addresses that they have at `origin`. */
export function readManual({ entries }: StoryIndex, origin: string): Promise<KnowledgeBaseDocument[]> {
  const pages = Object.values(entries).filter(({ importPath }) => importPath.endsWith('.mdx'));
  return Promise.all(
    pages.map(async ({ id, title, importPath }) => ({
      title: title.slice(title.lastIndexOf('/') + 1),
      url: `${origin}/?path=/docs/${id}`,
      content: Lexer.lex(await readFile(join(root, importPath), 'utf8'))
        .filter(({ type, raw }) => type === 'code' || !MDX_SYNTAX.test(raw))
        .map(({ raw }) => raw)
        .join('')
        .replace(/\n{3,}/g, '\n\n')
        .replace(/\]\((\.\/)?\?path=/g, `](${origin}/?path=`),
    })),
  );
}
