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
import { CardHostContext, useToolMeta, type CallHandlers } from '../cards/card-host';
import { NoResultContext, useCustomResult } from '../cards/sections/use-custom-result';
import { ToolCallCard, type ToolCallCardProps } from '../cards/tool-call-card';
import type { ToolDisplayMeta } from '../cards/tool-meta';
import { useHiddenCalls } from '../cards/use-hidden-calls';
import { WhileMounted } from '../cards/while-mounted';
import { hasValidArguments, needsPerson } from '../core/call/predicates';
import type { ToolCallDisplay } from '../core/call/display';
import { BulkRule } from '../primitives/approval-bar/bulk-context';
import { CallScope } from '../primitives/call-scope';
import { classNames } from '../primitives/class-names';
import { DrawsCall } from '../primitives/drawn-parts';
import { keepFocus } from '../primitives/keep-focus';
import { stopStrayClick } from '../primitives/press/double-click';
import { CardComponentContext, DecorateCardContext, HiddenReportContext } from './call-source';
import { CustomRender } from './custom-render';
import { WithUndrawnParts } from './undrawn-parts';
import { useDrawingReport } from './use-drawing-report';
import { useViewHost, type ViewTool } from './use-view-host';

type FrameProps = Omit<ComponentPropsWithoutRef<'div'>, 'children' | 'onCancel'> & {
  toolCall: ToolCallDisplay;
};

export interface ToolCallViewProps
  extends
    Omit<ComponentPropsWithoutRef<'div'>, 'children' | 'onCancel'>,
    Pick<ToolCallCardProps, keyof CallHandlers> {
  /** The call to show. */
  toolCall: ToolCallDisplay;
  /** The display fields of its tool, renderers included. Under a provider they default to those of the provider's tool. */
  tool?: ViewTool;
}

/**
 * Shows a call through its tool's `render`, and as the default card whenever that has nothing to show. With
 * `tool` and the handlers it needs no provider.
 */
export const ToolCallView = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<HTMLDivElement, ToolCallViewProps>(function ToolCallView(
    { tool, onApprove, onReject, onAnswer, onCancel, onRetry, ...props },
    ref,
  ): ReactElement {
    const host = useViewHost(props.toolCall.id, tool, { onApprove, onReject, onAnswer, onCancel, onRetry });
    return (
      <CardHostContext.Provider value={host}>
        <ViewFrame {...props} ref={ref} />
      </CardHostContext.Provider>
    );
  }),
);

const ViewFrame = /* @__PURE__ */ forwardRef<HTMLDivElement, FrameProps>(function ViewFrame(
  { toolCall, className, onFocus, onClickCapture, ...props },
  forwardedRef,
): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useImperativeHandle(forwardedRef, () => ref.current as HTMLDivElement, []);
  const meta = useToolMeta(toolCall);
  const { isCustom, onNoResult } = useCustomResult(toolCall, meta.renderResult);
  const hasRenderer = Boolean(meta.render ?? meta.renderStreaming ?? meta.renderResult);
  const asFallback = useDrawingReport(ref, toolCall.id, hasRenderer, isCustom);
  const [isHidden] = useHiddenCalls([toolCall], [meta.display]);
  const reportHidden = useContext(HiddenReportContext);
  if (isHidden)
    return (
      <div ref={ref} hidden>
        <WhileMounted report={reportHidden} />
      </div>
    );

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
          <NoResultContext.Provider value={onNoResult}>
            <CallContent toolCall={toolCall} meta={meta} asFallback={asFallback} />
          </NoResultContext.Provider>
        </WithUndrawnParts>
      </CallScope>
      {toolCall.status === 'approval_requested' && <BulkRule callId={toolCall.id} />}
      {needsPerson(toolCall) && <DrawsCall id={toolCall.id} />}
    </div>
  );
});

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
  // A card opens for an approval by itself, which is no choice of the person's.
  const onOpenChange = toolCall.status === 'approval_requested' ? undefined : setWasOpen;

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
        {...((render || renderStreaming) && { defaultOpen: wasOpen, onOpenChange })}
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
