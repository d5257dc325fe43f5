import type { Block, Run } from './read/blocks';
import { readInline, type Inline } from './read/read-inline';
import { readMarkdown } from './read/read-markdown';

function wordsOf(node: Inline): string {
  if (typeof node === 'string') return node;
  if (node.type === 'break') return '\n';
  return node.type === 'code' ? node.text : node.children.map(wordsOf).join('');
}

/** Markdown without its marks, as a screen reader should hear it. */
export function plainText(markdown: string): string {
  const { blocks, references } = readMarkdown(markdown);
  const read = ({ source }: Run, isCell = false): string =>
    readInline(source, { references, isCell }).map(wordsOf).join('');
  const linesOf = (inner: Block[]): string => inner.map((block) => `${textOf(block)}\n`).join('');

  function textOf(block: Block): string {
    switch (block.type) {
      case 'paragraph':
        return block.runs.map((run) => read(run)).join('');
      case 'heading':
        return read(block.run);
      case 'quote':
        return linesOf(block.blocks);
      case 'list':
        return block.items
          .map(
            ({ checked, blocks }) => (checked === undefined ? '' : checked ? '☑ ' : '☐ ') + linesOf(blocks),
          )
          .join('');
      case 'table':
        return [block.head, ...block.rows]
          .map((row) => row.map((cell) => read(cell, true)).join(', '))
          .join('\n');
      case 'code':
        return block.code;
      case 'math':
        return block.source;
      case 'rule':
        return '';
    }
  }

  return linesOf(blocks).replace(/\n+/g, '\n');
}
