'use client';

import { useCallback, useContext, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { BulkContext, type BulkEntry } from '../../primitives/approval-bar/bulk-context';
import { stopStrayClick } from '../../primitives/press/double-click';
import { useClientLayoutEffect } from '../../primitives/use-client-layout-effect';
import { wrapText } from '../../primitives/wrap-text';
import { CardHostContext, useToolMeta } from '../card-host';
import { ToolCallCard } from '../tool-call-card';
import type { BulkRegistry } from './bulk-registry';
import { RowContext, useContentReport, type Drawing } from './row-context';

interface GroupRowProps {
  call: ToolCallDisplay;
  /** The group's `children`. */
  draw: ((toolCall: ToolCallDisplay) => ReactNode) | undefined;
  isFolded: boolean;
  isSending: boolean;
  registry: BulkRegistry;
  /** Says that the call draws nothing, until the returned function is called. */
  markBlank: (id: string) => () => void;
  onFocus: () => void;
}

/** One call in a group. A folded call is mounted only if its tool has a renderer, which may draw something. */
export function GroupRow(props: GroupRowProps): ReactElement | null {
  const { render, renderStreaming, renderResult } = useToolMeta(props.call);
  // The app's own function may bring a tool that the group does not know.
  const mayBeCustom = render ?? renderStreaming ?? renderResult ?? props.draw;
  return props.isFolded && !mayBeCustom ? null : <MountedRow {...props} />;
}

function MountedRow(props: GroupRowProps): ReactElement {
  const { call, draw, isFolded, isSending, registry, markBlank, onFocus } = props;
  const { id: callId } = call;
  const { CallView = ToolCallCard } = useContext(CardHostContext);
  const ref = useRef<HTMLDivElement>(null);
  const [drawing, reportDrawing] = useState<Drawing>();
  const [hasContent, setHasContent] = useState<boolean>();
  useContentReport(ref, draw && setHasContent);
  const isBlank = drawing === 'nothing' || hasContent === false;
  useClientLayoutEffect(() => (isBlank ? markBlank(callId) : undefined), [isBlank, markBlank, callId]);

  const register = useCallback((entry: BulkEntry) => registry.register(callId, entry), [registry, callId]);
  const slot = useMemo(() => ({ callId, isSending, register }), [callId, isSending, register]);
  const row = useMemo(() => ({ callId, isFolded, reportDrawing }), [callId, isFolded]);
  // Until a view has reported, the provider's is taken to draw its renderer, and the app's to draw a card.
  const isCustom = drawing ? drawing === 'custom' : !draw;
  const content = draw ? draw(call) : <CallView toolCall={call} />;

  return (
    <div
      ref={ref}
      hidden={isBlank || (isFolded && !isCustom)}
      onFocus={onFocus}
      onClickCapture={(event) => stopStrayClick(event, call.status)}
    >
      <RowContext.Provider value={row}>
        <BulkContext.Provider value={slot}>
          {typeof content === 'object' ? content : wrapText(content)}
        </BulkContext.Provider>
      </RowContext.Provider>
    </div>
  );
}
