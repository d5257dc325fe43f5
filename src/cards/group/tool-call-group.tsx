'use client';

import { Collapsible } from 'radix-ui';
import {
  forwardRef,
  memo,
  useCallback,
  useEffect,
  useId,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { hasWork, mayHaveTakenEffect, needsPerson } from '../../core/call/predicates';
import type { ApproveOptions, RejectOptions, ToolCallDisplay } from '../../core/call/display';
import { classNames } from '../../primitives/class-names';
import { keepFocus } from '../../primitives/keep-focus';
import type { DivProps } from '../../primitives/part';
import { stopStrayClick } from '../../primitives/press/double-click';
import { watchPointer } from '../../primitives/press/pointer-watch';
import { CardHostContext } from '../card-host';
import { createBulkRegistry } from './bulk-registry';
import { GroupApproval } from './group-approval';
import { GroupHeader } from './group-header';
import { GroupRow } from './group-row';
import { useGroupHost } from './use-group-host';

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
  const isAtWork = call.status === 'executing' && hasWork(call);
  return needsPerson(call) || isAtWork || call.status === 'error' || mayHaveTakenEffect(call);
}

function findGroupHeader(group: HTMLElement): HTMLElement {
  return group.querySelector<HTMLElement>(':scope > .tc-group-header') ?? group;
}

/**
 * One step's cards under a summary row. Folded, it still shows what failed, waits or may have taken effect,
 * and whatever a tool's `render` draws.
 */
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
    const [registry] = useState(createBulkRegistry);
    const [sending, setSending] = useState<readonly string[]>([]);
    // An Allow that appears later must know where the pointer rests.
    useEffect(() => watchPointer(document), []);
    const titleId = useId();
    const listId = useId();
    const [chosen, setChosen] = useState<boolean>();
    const open = controlled ?? chosen ?? defaultOpen;

    const [blankIds, setBlankIds] = useState<readonly string[]>([]);
    const markBlank = useCallback((id: string) => {
      setBlankIds((ids) => [...ids, id]);
      return () => setBlankIds((ids) => ids.filter((other) => other !== id));
    }, []);
    const drawn = toolCalls.filter((call) => !blankIds.includes(call.id));
    const waiting = drawn.filter((call) => call.status === 'approval_requested');
    const hasHeader = drawn.length > 1;

    // A card that a person has had to deal with stays until they fold the group, so its outcome and the focus
    // do not vanish under their hand.
    const [kept, setKept] = useState<ReadonlySet<string>>(new Set());
    const toKeep = toolCalls.filter((call) => mustShow(call) && !kept.has(call.id));
    if (toKeep.length > 0) setKept(new Set([...kept, ...toKeep.map((call) => call.id)]));

    return (
      <Collapsible.Root
        {...(hasHeader && { role: 'group', 'aria-labelledby': titleId, 'data-grouped': '' })}
        hidden={toolCalls.length > 0 && drawn.length === 0}
        {...props}
        ref={ref}
        className={classNames(hasHeader ? 'tc-scope tc-group' : 'tc-group', className)}
        open={open}
        onOpenChange={(next) => {
          setChosen(next);
          setKept(new Set());
          onOpenChange?.(next);
        }}
        onFocus={(event) => {
          props.onFocus?.(event);
          keepFocus(event, findGroupHeader);
        }}
        onClickCapture={(event) => {
          props.onClickCapture?.(event);
          stopStrayClick(event);
        }}
      >
        {hasHeader && <GroupHeader calls={drawn} titleId={titleId} listId={listId} />}
        <CardHostContext.Provider value={host}>
          <div id={listId} className="tc-group-calls">
            {toolCalls.map((call) => (
              <GroupRow
                key={call.id}
                call={call}
                draw={children}
                // A blank row stays mounted, since only then can it say that it is blank.
                isFolded={hasHeader && !open && !kept.has(call.id) && !blankIds.includes(call.id)}
                isSending={sending.includes(call.id)}
                registry={registry}
                markBlank={markBlank}
                onFocus={() => kept.has(call.id) || setKept(new Set(kept).add(call.id))}
              />
            ))}
          </div>
          {waiting.length > 1 && (
            <GroupApproval
              waiting={waiting}
              registry={registry}
              busy={sending.length > 0}
              onSending={setSending}
            />
          )}
        </CardHostContext.Provider>
      </Collapsible.Root>
    );
  }),
);
