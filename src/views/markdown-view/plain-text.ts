import type { MarkedToken, Token } from 'marked';
import { decode } from './decode';
import { MAX_DEPTH, parseMarkdown } from './parse';

function wordsOf(tokens: readonly Token[], depth: number): string {
  const inner = (children: Token[]): string => wordsOf(children, depth + 1);
  const words = (tokens as MarkedToken[]).map((token) => {
    if (depth > MAX_DEPTH) return token.raw;
    switch (token.type) {
      case 'list':
        return token.items.map((item) => `${inner(item.tokens)}\n`).join('');
      case 'table':
        return [token.header, ...token.rows]
          .map((row) => `${row.map((cell) => inner(cell.tokens)).join(', ')}\n`)
          .join('');
      case 'heading':
      case 'paragraph':
        return `${inner(token.tokens)}\n`;
      case 'code':
        return `${token.text}\n`;
      case 'checkbox':
        return token.checked ? '☑ ' : '☐ ';
      case 'codespan':
        return token.text;
      default:
        if ('tokens' in token && token.tokens) return inner(token.tokens);
        return 'text' in token ? decode(token.text) : '\n';
    }
  });
  return words.join('');
}

/** Markdown without its marks, as a screen reader should hear it. */
export function plainText(markdown: string): string {
  return wordsOf(parseMarkdown(markdown).blocks, 0).replace(/\n+/g, '\n');
}
