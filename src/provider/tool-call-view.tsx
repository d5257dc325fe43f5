'use client';

import {
  forwardRef,
  memo,
  useContext,
  useState,
  type ComponentPropsWithoutRef,
  type ReactElement,
} from 'react';
import { toneOf } from '../cards/call-tone';
import { CardHostContext, useToolMeta } from '../cards/card-host';
import { ToolCallCard } from '../cards/tool-call-card';
import { hasValidArguments } from '../core/call/predicates';
import type { ToolCallDisplay } from '../core/call/display';
import { CallScope } from '../primitives/call-scope';
import { classNames } from '../primitives/class-names';
import { CardComponentContext, DecorateCardContext } from './call-source';
import { CustomRender } from './custom-render';
import { keepFocus } from './keep-focus';

export interface ToolCallViewProps extends Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  /** The call to show. */
  toolCall: ToolCallDisplay;
}

/** Shows a call through its tool's `render`, and as the default card whenever that has nothing to show. */
export const ToolCallView = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<HTMLDivElement, ToolCallViewProps>(function ToolCallView(
    { toolCall, className, onFocus, ...props },
    ref,
  ): ReactElement {
    const { sensitive } = useToolMeta(toolCall);
    return (
      <div
        tabIndex={-1}
        {...props}
        ref={ref}
        className={classNames('tc-view', className)}
        onFocus={(event) => {
          onFocus?.(event);
          keepFocus(event);
        }}
      >
        {/* The key keeps one call's renderer state from passing to another. */}
        <CallScope call={toolCall} sensitive={sensitive}>
          <CallContent key={toolCall.id} toolCall={toolCall} />
        </CallScope>
      </div>
    );
  }),
);

function CallContent({ toolCall }: Pick<ToolCallViewProps, 'toolCall'>): ReactElement {
  const { render, renderStreaming, ...meta } = useToolMeta(toolCall);
  const Card = useContext(CardComponentContext) ?? ToolCallCard;
  const handlers = useContext(CardHostContext).getHandlers(toolCall.id);
  // Each swap with a renderer mounts the card anew, so the person's choice is kept here.
  const [wasOpen, setWasOpen] = useState<boolean>();

  const decorate = useContext(DecorateCardContext);

  const card = decorate(
    // eslint-disable-next-line react-hooks/static-components -- it is read from context, not made here
    <Card
      toolCall={toolCall}
      {...meta}
      displayName={meta.displayName ?? toolCall.displayName ?? toolCall.name}
      tone={toneOf(toolCall, meta)}
      sensitive={meta.sensitive ?? toolCall.sensitive}
      {...handlers}
      {...((render || renderStreaming) && { defaultOpen: wasOpen, onOpenChange: setWasOpen })}
    />,
  );
  if (renderStreaming && toolCall.status === 'pending') {
    return <CustomRender toolCall={toolCall} renderStreaming={renderStreaming} fallback={card} />;
  }
  if (render && hasValidArguments(toolCall)) {
    return <CustomRender toolCall={toolCall} render={render} fallback={card} />;
  }
  return card;
}
