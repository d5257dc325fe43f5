'use client';

import { forwardRef, memo, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { ApproveOptions, RejectOptions, ToolCallDisplay } from '../../core/call/display';
import { classNames } from '../../primitives/class-names';
import { keepFocus } from '../../primitives/keep-focus';
import type { DivProps } from '../../primitives/part';
import { stopStrayClick } from '../../primitives/press/double-click';
import { watchPointer } from '../../primitives/press/pointer-watch';
import { formatPlural } from '../../theme/format';
import { GROUP_LABELS } from '../../theme/labels/group';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { CardHostContext } from '../card-host';
import { createBulkRegistry } from './bulk-registry';
import { GroupApproval } from './group-approval';
import { GroupHeader } from './group-header';
import { GroupRow } from './group-row';
import type { Run } from './runs';
import { useGroupHost } from './use-group-host';
import { useLayout, type Place } from './use-layout';

export interface ToolCallGroupProps extends Omit<DivProps, 'children'> {
  /** The calls of one step, or of several in a row. A single call shows as a plain card. */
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

function findGroupHeader(group: HTMLElement): HTMLElement {
  return group.querySelector<HTMLElement>(':scope > * > .tc-group-header') ?? group;
}

/**
 * Folds calls into rows under a header that names their tools. What failed or may have taken effect stays in
 * view. A call that waits for a person, and a custom result, stand between the rows as full cards.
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
    const labels = useLabelsOf(GROUP_LABELS);
    // The choice is kept for each call, so that it outlasts a change in where a run begins.
    const [chosen, setChosen] = useState<ReadonlyMap<string, boolean>>(new Map());
    const isOpen = (run: Run): boolean =>
      controlled ?? run.map(({ id }) => chosen.get(id)).find((choice) => choice !== undefined) ?? defaultOpen;
    const appDraws = children !== undefined;
    const { places, setDrawing, hold, release } = useLayout(toolCalls, isOpen, appDraws);
    const drawn = places.filter(({ isBlank }) => !isBlank).map(({ call }) => call);
    const waiting = drawn.filter((call) => call.status === 'approval_requested');
    const isGrouped = drawn.length > 1;
    const runs = [...new Set(places.flatMap(({ run }) => (run ? [run] : [])))];
    const isAnyOpen = runs.length > 0 ? runs.some(isOpen) : (controlled ?? defaultOpen);
    const lastRows = new Map(places.filter(({ isFolded }) => !isFolded).map((place) => [place.run, place]));

    function toggle(run: Run): void {
      const next = !isOpen(run);
      setChosen(new Map([...chosen, ...run.map(({ id }) => [id, next] as const)]));
      release(run);
      onOpenChange?.(next);
    }

    // Headers and calls are siblings, so a call stays mounted when it enters or leaves a run.
    function drawPlace(place: Place): ReactNode[] {
      const { call, run, isFolded, hasRenderer } = place;
      return [
        run?.[0] === call && (
          <GroupHeader
            key={`header:${call.id}`}
            calls={run}
            folded={places.filter((each) => each.run === run && each.isFolded).map((each) => each.call)}
            open={isOpen(run)}
            appDraws={appDraws}
            onToggle={() => toggle(run)}
          />
        ),
        // A folded call is mounted only if a renderer may draw it: its tool's, or one that the app gives a view.
        (!isFolded || hasRenderer || appDraws) && (
          <GroupRow
            key={`call:${call.id}`}
            place={place}
            isLast={run !== undefined && lastRows.get(run) === place}
            draw={children}
            isSending={sending.includes(call.id)}
            registry={registry}
            onDrawing={setDrawing}
            onUse={() => hold(place)}
          />
        ),
      ];
    }

    return (
      <div
        {...(isGrouped && {
          role: 'group',
          'aria-label': formatPlural(labels.toolCallCount, drawn.length, labels.locale),
          'data-grouped': '',
        })}
        data-state={isAnyOpen ? 'open' : 'closed'}
        hidden={toolCalls.length > 0 && drawn.length === 0}
        {...props}
        ref={ref}
        className={classNames(isGrouped ? 'tc-scope tc-group' : 'tc-group', className)}
        onFocus={(event) => {
          props.onFocus?.(event);
          keepFocus(event, findGroupHeader);
        }}
        onClickCapture={(event) => {
          props.onClickCapture?.(event);
          stopStrayClick(event);
        }}
      >
        <CardHostContext.Provider value={host}>
          <div className="tc-group-calls">{places.flatMap(drawPlace)}</div>
          {waiting.length > 1 && (
            <GroupApproval
              waiting={waiting}
              registry={registry}
              busy={sending.length > 0}
              onSending={setSending}
            />
          )}
        </CardHostContext.Provider>
      </div>
    );
  }),
);
