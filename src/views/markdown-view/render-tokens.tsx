import type { MarkedToken, Token, Tokens } from 'marked';
import { Fragment, type ReactNode } from 'react';
import { safeLink } from '../../primitives/source-list/safe-link';
import { wrapText } from '../../primitives/wrap-text';
import { IconPhoto } from '../../primitives/icons';
import { CodeBlock } from './code-block';
import { decode } from './decode';
import { MAX_DEPTH } from './parse';
import { Table } from './table';

/** An element's content: one string, or elements only. Both survive translation by the browser (see `wrapText`). */
function asContent(nodes: ReactNode[]): ReactNode {
  const isText = (node: ReactNode): boolean => !node || typeof node === 'string';
  if (nodes.every(isText)) return nodes.join('');
  return wrapText(
    nodes.map((node, index) => (isText(node) ? node : <Fragment key={index}>{node}</Fragment>)),
  );
}

function renderAll(tokens: Token[], depth: number, isInLink?: boolean): ReactNode {
  return asContent(tokens.map((token) => renderToken(token as MarkedToken, depth, isInLink)));
}

/** A link, or only its words where the address is not safe. An image is a link too, so it never loads by itself. */
function renderLink(token: Tokens.Link | Tokens.Image, depth: number, isInLink?: boolean): ReactNode {
  // A bare address, or one in angle brackets, has no character references.
  const isBare = token.type === 'link' && !token.raw.startsWith('[');
  const link = safeLink(isBare ? token.href : decode(token.href));
  const words = asContent([
    token.type === 'image' ? <IconPhoto className="tc-glyph" /> : null,
    isBare ? token.text : token.text ? renderAll(token.tokens, depth + 1, true) : link?.place,
  ]);
  if (!link || isInLink) return words;
  // The tooltip shows the address. A title that the model wrote could claim that the link leads elsewhere.
  return (
    <a href={link.href} title={link.href} target="_blank" rel="noreferrer">
      {words}
    </a>
  );
}

/** One token and all that it holds, as elements. */
export function renderToken(token: MarkedToken, depth: number, isInLink?: boolean): ReactNode {
  if (depth > MAX_DEPTH) return token.raw;
  const inner = (tokens: Token[]): ReactNode => renderAll(tokens, depth + 1, isInLink);
  // `auto` skips the text of a child that has a `dir` of its own, so only the outermost block takes one.
  const dir = depth === 0 ? 'auto' : undefined;

  switch (token.type) {
    case 'paragraph':
      return <p dir={dir}>{inner(token.tokens)}</p>;
    case 'heading':
      // Every heading is one level below the chat's title, because a model's own levels would break the page's outline.
      return (
        <h3 dir={dir} data-size={token.depth > 2 ? 'small' : undefined}>
          {inner(token.tokens)}
        </h3>
      );
    case 'blockquote':
      return <blockquote dir={dir}>{inner(token.tokens)}</blockquote>;
    case 'list':
      return token.ordered ? (
        <ol dir={dir} start={Number(token.start)}>
          {inner(token.items)}
        </ol>
      ) : (
        <ul dir={dir}>{inner(token.items)}</ul>
      );
    case 'list_item':
      return <li data-checked={token.checked}>{inner(token.tokens)}</li>;
    case 'table':
      return <Table token={token} dir={dir} renderCell={inner} />;
    case 'code':
      return <CodeBlock code={token.text} />;
    case 'codespan':
      return (
        <code className="tc-value-code" dir="ltr" translate="no">
          {token.text}
        </code>
      );
    case 'strong':
    case 'em':
    case 'del':
      return <token.type>{inner(token.tokens)}</token.type>;
    case 'hr':
    case 'br':
      return <token.type />;
    case 'link':
    case 'image':
      return renderLink(token, depth, isInLink);
    case 'text':
      return token.tokens ? inner(token.tokens) : decode(token.text);
    case 'escape':
    case 'html':
      return token.text;
    case 'checkbox':
    case 'space':
    case 'def':
      return null;
  }
}
