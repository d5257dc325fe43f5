import { basename, dirname, join } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { visit } from 'unist-util-visit';

/** `path` starts at the project's root. */
export type Page = { path: string; text: string };
export type Block = { page: string; file: string; title?: string; fenceLine: number; code: string };

const RELATIVE_IMPORT = /(?<=(?:from |import\()')\.[^']*/g;

function readBlocks({ path, text }: Page): Block[] {
  const blocks: Block[] = [];
  // MDX has no HTML blocks or indented code, either of which would hide a fence inside a component.
  const tree = fromMarkdown(text, { extensions: [{ disable: { null: ['htmlFlow', 'codeIndented'] } }] });
  visit(tree, 'code', ({ lang, meta, value, position }) => {
    if (lang !== 'ts' && lang !== 'tsx' && lang !== 'typescript') return;
    const fenceLine = position!.start.line;
    blocks.push({
      page: path,
      file: `${path}.${fenceLine}.${lang === 'tsx' ? 'tsx' : 'ts'}`.replaceAll('\\', '/'),
      title: meta?.match(/title="([^"]+)"/)?.[1],
      fenceLine,
      code: value,
    });
  });
  return blocks;
}

/** The titled block that an import names: the nearest above the importer, or else the first below it. */
function importedBlock(blocks: Block[], importer: Block, specifier: string): Block | undefined {
  const bare = (name: string) => name.replace(/\.tsx?$/, '');
  const wanted = bare(join(dirname(importer.title ?? '.'), specifier));
  const named = blocks.filter(
    (block) => block !== importer && block.title && bare(join(block.title)) === wanted,
  );
  return named.findLast((block) => block.fenceLine < importer.fenceLine) ?? named[0];
}

/** A page's TypeScript blocks as files beside it. An import of another block's title leads to that file. */
export function codeBlocks(page: Page): Block[] {
  const blocks = readBlocks(page);
  return blocks.map((block) => ({
    ...block,
    code: block.code.replace(RELATIVE_IMPORT, (specifier) => {
      const imported = importedBlock(blocks, block, specifier);
      return imported ? `./${basename(imported.file).replace(/\.tsx?$/, '')}` : specifier;
    }),
  }));
}
