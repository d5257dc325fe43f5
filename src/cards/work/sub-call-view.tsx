'use client';

import { createContext, useContext, type ComponentType, type Context, type ReactElement } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { BulkContext } from '../../primitives/approval-bar/bulk-context';
import { CardHostContext, type CallHandlers } from '../card-host';

type Handlers = Partial<CallHandlers>;

interface ParentCard {
  /** The stock card. It is passed down, because importing it here would make a cycle. */
  Card: ComponentType<{ toolCall: ToolCallDisplay } & Handlers>;
  /** The handlers that the parent's card was given as props. Each takes an id, so they serve its sub-calls too. */
  handlers: Handlers;
}

export const ParentCardContext: Context<ParentCard | undefined> = /* @__PURE__ */ createContext<
  ParentCard | undefined
>(undefined);

/** A sub-call, through its own tool's `render` under a provider, and else as the stock card. */
export function SubCallView({ call }: { call: ToolCallDisplay }): ReactElement {
  const { CallView, getHandlers } = useContext(CardHostContext);
  const parent = useContext(ParentCardContext);
  const isHosted = CallView && (!parent || getHandlers(call.id));
  return (
    // No bulk button reaches into another agent's calls.
    <BulkContext.Provider value={undefined}>
      {isHosted ? (
        <CallView toolCall={call} />
      ) : (
        parent && <parent.Card toolCall={call} {...parent.handlers} />
      )}
    </BulkContext.Provider>
  );
}
