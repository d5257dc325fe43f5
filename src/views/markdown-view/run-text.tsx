'use client';

import { createContext, memo, useContext, useMemo, type ReactNode } from 'react';
import { GrowingText } from '../../primitives/growing-text';
import { MarkdownLink } from './markdown-link';
import type { Run } from './read/blocks';
import { readInline, type Inline } from './read/read-inline';
import type { References } from './read/references';

export const ReferencesContext = /* @__PURE__ */ createContext<References>({});

function draw(nodes: Inline[], isInLink: boolean): ReactNode {
  return nodes.map((node, index) => {
    if (typeof node === 'string') return <GrowingText key={index} text={node} />;
    switch (node.type) {
      case 'break':
        return <br key={index} />;
      case 'code':
        return (
          <code key={index} className="tc-value-code" dir="ltr" translate="no">
            {node.text}
          </code>
        );
      case 'link':
      case 'image':
        return (
          <MarkdownLink key={index} address={node.href} isImage={node.type === 'image'} isInLink={isInLink}>
            {node.children.length > 0 ? draw(node.children, true) : undefined}
          </MarkdownLink>
        );
      default:
        return <node.type key={index}>{draw(node.children, isInLink)}</node.type>;
    }
  });
}

/** One run of text. It is read again only when it changes, or when it has brackets and a link is defined. */
export const RunText = /* @__PURE__ */ memo(function RunText({
  source,
  isOpen,
  isCell,
}: Run & { isCell?: boolean }): ReactNode {
  const defined = useContext(ReferencesContext);
  const references = source.includes('[') ? defined : undefined;
  return useMemo(
    () => draw(readInline(source, { references, isOpen, isCell }), false),
    [source, references, isOpen, isCell],
  );
});
