'use client';

import { forwardRef, memo, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { MarkedToken } from 'marked';
import { Part, type DivProps } from '../../primitives/part';
import { wrapText } from '../../primitives/wrap-text';
import { ComponentsContext, type MarkdownComponents } from './components';
import { parseMarkdown } from './parse';
import { renderToken } from './render-tokens';

export interface MarkdownViewProps extends Omit<DivProps, 'children'> {
  /** GitHub-flavoured Markdown. What is not clearly markup shows as it is written. */
  text: string;
  /** More text may follow, so an address at the end is not yet a link. */
  streaming?: boolean;
  /** Your own `Link` and `Code`. The object may be written inline, and the components should not be. */
  components?: MarkdownComponents;
}

const Block = /* @__PURE__ */ memo(function Block({ token }: { token: MarkedToken }): ReactNode {
  return wrapText(renderToken(token, 0));
});

/** A model's text. It becomes React elements and never HTML, so nothing in it can run or load. */
export const MarkdownView = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<HTMLDivElement, MarkdownViewProps>(function MarkdownView(
    { text, streaming: _streaming, components: { Link, Code } = {}, ...props },
    ref,
  ): ReactElement {
    const components = useMemo(() => ({ Link, Code }), [Link, Code]);
    const [shown, setShown] = useState(() => ({ text, parsed: parseMarkdown(text) }));
    if (shown.text !== text) setShown({ text, parsed: parseMarkdown(text, shown.parsed) });
    return (
      <Part {...props} ref={ref} base="tc-markdown">
        <ComponentsContext.Provider value={components}>
          {shown.parsed.blocks.map((token, index) => (
            <Block key={index} token={token} />
          ))}
        </ComponentsContext.Provider>
      </Part>
    );
  }),
);
