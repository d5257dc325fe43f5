'use client';

import * as Collapsible from 'radix-ui/collapsible';
import { forwardRef, useContext, type ReactElement } from 'react';
import { Part, type DivProps } from '../part';
import { CardContext } from './card-context';

export type ToolCardBodyProps = DivProps;

/** What a card shows only while open. Its children are not mounted until then. */
export const ToolCardBody = /* @__PURE__ */ forwardRef<HTMLDivElement, ToolCardBodyProps>(
  function ToolCardBody(props, ref): ReactElement | null {
    const card = useContext(CardContext);
    // Radix measures its content even while closed, which a long list of cards cannot afford.
    if (card && !card.open) return null;
    const body = <Part {...props} ref={ref} base="tc-body" />;
    return card ? <Collapsible.Content asChild>{body}</Collapsible.Content> : body;
  },
);
