import MarkdownIt from 'markdown-it';

let parser: MarkdownIt | undefined;

/** A parser for text whose HTML has been taken out, so that any `<` that is left is a character. */
export function markdownParser(): MarkdownIt {
  return (parser ??= new MarkdownIt({ html: false }).disable(['blockquote', 'reference', 'table']));
}
