'use client';

import { forwardRef, useContext, type ReactElement } from 'react';
import { Part, type DivProps } from '../part';
import { CardContext } from './card-context';

export interface ToolCardBodyProps extends DivProps {
  /** Makes the one child element the body, such as a `<form>` or a `<dl>`. */
  asChild?: boolean;
}

/** What a card shows only while open. Its children are not mounted until then. */
export const ToolCardBody = /* @__PURE__ */ forwardRef<HTMLDivElement, ToolCardBodyProps>(
  function ToolCardBody(props, ref): ReactElement | null {
    const card = useContext(CardContext);
    if (card && !card.open) return null;
    return <Part id={card?.bodyId} {...props} ref={ref} base="tc-body" />;
  },
);
