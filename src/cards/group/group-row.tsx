'use client';

import { useCallback, useContext, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { BulkContext, type BulkEntry } from '../../primitives/approval-bar/bulk-context';
import { stopStrayClick } from '../../primitives/press/double-click';
import { GroupRowContext } from '../../primitives/tool-card/group-row-context';
import { useClientLayoutEffect } from '../../primitives/use-client-layout-effect';
import { wrapText } from '../../primitives/wrap-text';
import { CardHostContext } from '../card-host';
import { ToolCallCard } from '../tool-call-card';
import type { BulkRegistry } from './bulk-registry';
import { RowContext, useContentReport, type Drawing } from './row-context';
import type { Place } from './use-layout';

interface GroupRowProps {
  place: Place;
  /** It is the last row that shows under its header, and so closes the frame. */
  isLast: boolean;
  /** The group's `children`. */
  draw: ((toolCall: ToolCallDisplay) => ReactNode) | undefined;
  isSending: boolean;
  registry: BulkRegistry;
  onDrawing: (id: string, drawing: Drawing | undefined) => void;
  /** The person has focused or pressed something in it. */
  onUse: () => void;
}

/** One call in a group. It is the same element as a row and as a full card, so the change loses no state. */
export function GroupRow(props: GroupRowProps): ReactElement {
  const { place, isLast, draw, isSending, registry, onDrawing, onUse } = props;
  const { call, run, isFolded, isBlank } = place;
  const { id: callId } = call;
  const { CallView = ToolCallCard } = useContext(CardHostContext);
  const ref = useRef<HTMLDivElement>(null);
  const [reported, reportDrawing] = useState<Drawing>();
  const [hasContent, setHasContent] = useState<boolean>();
  useContentReport(ref, draw && setHasContent);
  const drawing = hasContent === false ? 'nothing' : reported;
  useClientLayoutEffect(() => {
    onDrawing(callId, drawing);
    return () => onDrawing(callId, undefined);
  }, [onDrawing, callId, drawing]);

  const register = useCallback((entry: BulkEntry) => registry.register(callId, entry), [registry, callId]);
  const slot = useMemo(() => ({ callId, isSending, register }), [callId, isSending, register]);
  const row = useMemo(() => ({ callId, isFolded, reportDrawing }), [callId, isFolded]);
  const content = draw ? draw(call) : <CallView toolCall={call} />;

  return (
    <div
      ref={ref}
      className={run && 'tc-group-row'}
      data-last={isLast ? '' : undefined}
      hidden={isBlank || isFolded}
      onFocus={onUse}
      onClickCapture={(event) => {
        stopStrayClick(event, call.status);
        // Safari does not focus a button that is clicked.
        onUse();
      }}
    >
      <RowContext.Provider value={row}>
        <GroupRowContext.Provider value={run !== undefined}>
          <BulkContext.Provider value={slot}>
            {typeof content === 'object' ? content : wrapText(content)}
          </BulkContext.Provider>
        </GroupRowContext.Provider>
      </RowContext.Provider>
    </div>
  );
}
