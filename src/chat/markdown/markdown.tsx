'use client';

import { memo, useState, type ReactElement, type ReactNode } from 'react';
import type { MarkedToken } from 'marked';
import { wrapText } from '../../primitives/wrap-text';
import { parseMarkdown } from './parse';
import { renderToken } from './render-tokens';

const Block = /* @__PURE__ */ memo(function Block({ token }: { token: MarkedToken }): ReactNode {
  return wrapText(renderToken(token, 0));
});

/** A model's text. It becomes React elements and never HTML, so nothing in it can run or load. */
export const Markdown = /* @__PURE__ */ memo(function Markdown({ text }: { text: string }): ReactElement {
  const [shown, setShown] = useState(() => ({ text, parsed: parseMarkdown(text) }));
  if (shown.text !== text) setShown({ text, parsed: parseMarkdown(text, shown.parsed) });
  return (
    <div className="tc-markdown">
      {shown.parsed.blocks.map((token, index) => (
        <Block key={index} token={token} />
      ))}
    </div>
  );
});
