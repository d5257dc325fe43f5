'use client';

import { Collapsible } from 'radix-ui';
import { forwardRef, memo, useId, useState, type ReactElement, type ReactNode } from 'react';
import { mayHaveTakenEffect } from '../../core/call/predicates';
import type { ApproveOptions, RejectOptions, ToolCallDisplay } from '../../core/call/display';
import { classNames } from '../../primitives/class-names';
import type { DivProps } from '../../primitives/part';
import { CardHostContext } from '../card-host';
import { ToolCallCard } from '../tool-call-card';
import { GroupApproval } from './group-approval';
import { GroupHeader } from './group-header';
import { useGroupHost } from './use-group-host';
import { useTypedReasons } from './use-typed-reasons';

export interface ToolCallGroupProps extends Omit<DivProps, 'children'> {
  /** The calls of one step. A single call shows without the summary row. */
  toolCalls: readonly ToolCallDisplay[];
  /** Draws one call. Defaults to `ToolCallView` under a provider, and else to `ToolCallCard`. */
  children?: (toolCall: ToolCallDisplay) => ReactNode;
  /** Whether every call shows, if you keep that state yourself. */
  open?: boolean;
  /** Whether every call shows until the person chooses. */
  defaultOpen?: boolean;
  onOpenChange?: (open: boolean) => void;
  /** Handles Allow on the cards inside, and Allow all, once for each call. Defaults to the provider's. */
  onApprove?: (id: string, options?: ApproveOptions) => void;
  /** Handles Deny and Deny all in the same way. Either may return a promise, which the buttons wait for. */
  onReject?: (id: string, options?: RejectOptions) => void;
}

function mustShow(call: ToolCallDisplay): boolean {
  return call.status === 'approval_requested' || call.status === 'error' || mayHaveTakenEffect(call);
}

/** One step's cards under a summary row. Folded, it still shows what failed, waits, or may have taken effect. */
export const ToolCallGroup = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<HTMLDivElement, ToolCallGroupProps>(function ToolCallGroup(
    {
      toolCalls,
      children,
      open: controlled,
      defaultOpen = false,
      onOpenChange,
      onApprove,
      onReject,
      className,
      ...props
    },
    ref,
  ): ReactElement {
    const host = useGroupHost(onApprove, onReject);
    const { CallView = ToolCallCard } = host;
    const [list, setList] = useState<Element | null>(null);
    const [sending, setSending] = useState<readonly string[]>([]);
    const { readReason, noteInput } = useTypedReasons(toolCalls);
    const titleId = useId();
    const listId = useId();
    const [chosen, setChosen] = useState<boolean>();
    const open = controlled ?? chosen ?? defaultOpen;
    const hasRow = toolCalls.length > 1;

    // A card that a person has had to deal with stays until they fold the group, so its outcome and the focus
    // do not vanish under their hand.
    const [kept, setKept] = useState<ReadonlySet<string>>(new Set());
    const toKeep = toolCalls.filter((call) => mustShow(call) && !kept.has(call.id));
    if (toKeep.length > 0) setKept(new Set([...kept, ...toKeep.map((call) => call.id)]));
    const shown = open || !hasRow ? toolCalls : toolCalls.filter((call) => kept.has(call.id));
    const severalWait = shown.filter((call) => call.status === 'approval_requested').length > 1;

    return (
      <Collapsible.Root
        {...(hasRow && { role: 'group', 'aria-labelledby': titleId, 'data-grouped': '' })}
        {...props}
        ref={ref}
        className={classNames(hasRow ? 'tc-scope tc-group' : 'tc-group', className)}
        open={open}
        onOpenChange={(next) => {
          setChosen(next);
          setKept(new Set());
          onOpenChange?.(next);
        }}
      >
        {hasRow && <GroupHeader calls={toolCalls} titleId={titleId} listId={listId} />}
        <CardHostContext.Provider value={host}>
          <div ref={severalWait ? setList : undefined} id={listId} className="tc-group-calls">
            {shown.map((call) => (
              <div
                key={call.id}
                onFocus={() => kept.has(call.id) || setKept(new Set(kept).add(call.id))}
                onInput={({ target }) => noteInput(call.id, target)}
                onClickCapture={(event) => {
                  // Its decision is on its way, and a second one could contradict it.
                  if (sending.includes(call.id) && (event.target as Element).closest('.tc-approval'))
                    event.stopPropagation();
                }}
              >
                {children ? children(call) : <CallView toolCall={call} />}
              </div>
            ))}
          </div>
          {severalWait && (
            <GroupApproval
              list={list}
              calls={shown}
              readReason={readReason}
              busy={sending.length > 0}
              onSending={setSending}
            />
          )}
        </CardHostContext.Provider>
      </Collapsible.Root>
    );
  }),
);
