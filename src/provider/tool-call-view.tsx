'use client';

import {
  forwardRef,
  memo,
  useContext,
  useImperativeHandle,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
  type ReactElement,
} from 'react';
import { CardHostContext, useToolMeta } from '../cards/card-host';
import { ToolCallCard } from '../cards/tool-call-card';
import type { ToolDisplayMeta } from '../cards/tool-meta';
import { hasValidArguments, needsPerson } from '../core/call/predicates';
import type { ToolCallDisplay } from '../core/call/display';
import { BulkRule } from '../primitives/approval-bar/bulk-context';
import { CallScope } from '../primitives/call-scope';
import { classNames } from '../primitives/class-names';
import { DrawsCall } from '../primitives/drawn-parts';
import { keepFocus } from '../primitives/keep-focus';
import { stopStrayClick } from '../primitives/press/double-click';
import { CardComponentContext, DecorateCardContext } from './call-source';
import { CustomRender } from './custom-render';
import { WithUndrawnParts } from './undrawn-parts';
import { useDrawingReport } from './use-drawing-report';

export interface ToolCallViewProps extends Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  /** The call to show. */
  toolCall: ToolCallDisplay;
}

/** Shows a call through its tool's `render`, and as the default card whenever that has nothing to show. */
export const ToolCallView = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<HTMLDivElement, ToolCallViewProps>(function ToolCallView(
    { toolCall, className, onFocus, onClickCapture, ...props },
    forwardedRef,
  ): ReactElement {
    const ref = useRef<HTMLDivElement>(null);
    useImperativeHandle(forwardedRef, () => ref.current as HTMLDivElement, []);
    const meta = useToolMeta(toolCall);
    const asFallback = useDrawingReport(ref, toolCall.id, Boolean(meta.render ?? meta.renderStreaming));

    return (
      <div
        tabIndex={-1}
        {...props}
        ref={ref}
        className={classNames('tc-view', className)}
        onFocus={(event) => {
          onFocus?.(event);
          keepFocus(event, (view) => view);
        }}
        onClickCapture={(event) => {
          onClickCapture?.(event);
          stopStrayClick(event, toolCall.question?.message ?? toolCall.status);
        }}
      >
        {/* The key keeps one call's renderer state from passing to another. */}
        <CallScope call={toolCall} sensitive={meta.sensitive}>
          <WithUndrawnParts key={toolCall.id} toolCall={toolCall} meta={meta}>
            <CallContent toolCall={toolCall} meta={meta} asFallback={asFallback} />
          </WithUndrawnParts>
        </CallScope>
        {toolCall.status === 'approval_requested' && <BulkRule callId={toolCall.id} />}
        {needsPerson(toolCall) && <DrawsCall id={toolCall.id} />}
      </div>
    );
  }),
);

interface CallContentProps {
  toolCall: ToolCallDisplay;
  meta: ToolDisplayMeta;
  asFallback: (card: ReactElement) => ReactElement;
}

function CallContent({
  toolCall,
  meta: { render, renderStreaming, ...meta },
  asFallback,
}: CallContentProps): ReactElement {
  const Card = useContext(CardComponentContext) ?? ToolCallCard;
  const { onAnswer, ...handlers } = useContext(CardHostContext).getHandlers(toolCall.id) ?? {};
  // Each swap with a renderer mounts the card anew, so the person's choice is kept here.
  const [wasOpen, setWasOpen] = useState<boolean>();

  const decorate = useContext(DecorateCardContext);

  const card = asFallback(
    decorate(
      // eslint-disable-next-line react-hooks/static-components -- it is read from context, not made here
      <Card
        toolCall={toolCall}
        {...meta}
        displayName={meta.displayName ?? toolCall.name}
        {...handlers}
        // A card that was written before questions existed may pass an unknown prop on to an element.
        {...(toolCall.question && { onAnswer })}
        {...((render || renderStreaming) && { defaultOpen: wasOpen, onOpenChange: setWasOpen })}
      />,
    ),
  );
  if (renderStreaming && toolCall.status === 'pending') {
    return <CustomRender toolCall={toolCall} renderStreaming={renderStreaming} fallback={card} />;
  }
  if (render && hasValidArguments(toolCall)) {
    return <CustomRender toolCall={toolCall} render={render} fallback={card} />;
  }
  return card;
}
