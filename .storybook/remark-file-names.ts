import type { fromMarkdown } from 'mdast-util-from-markdown';
import { visit } from 'unist-util-visit';

/** Puts a fence's `title="app/page.tsx"` above it, which Storybook would drop. */
export function remarkFileNames(): (tree: ReturnType<typeof fromMarkdown>) => void {
  return (tree) =>
    visit(tree, 'code', ({ meta }, index = 0, parent) => {
      const value = meta?.match(/title="([^"]+)"/)?.[1];
      if (!value) return;
      parent?.children.splice(index, 0, {
        type: 'paragraph',
        data: { hProperties: { className: ['file-name'] } },
        children: [{ type: 'text', value }],
      });
      return index + 2;
    });
}
