'use client';

import { useContext, useMemo, type ReactElement, type ReactNode } from 'react';
import { CardHostContext } from '../cards/card-host';
import { RenderBoundary } from '../cards/render-boundary';
import type { ToolDisplayMeta, ToolRenderProps } from '../cards/tool-meta';
import type { ToolCallDisplay } from '../core/call/display';
import { wrapText } from '../primitives/wrap-text';
import { bindActions } from './call-actions';

interface CustomRenderProps extends Pick<ToolDisplayMeta, 'render' | 'renderStreaming'> {
  toolCall: ToolCallDisplay;
  fallback: ReactElement;
}

/** Mounts `renderStreaming` if it is given, else `render`, and shows `fallback` whenever that has nothing to show. */
export function CustomRender(props: CustomRenderProps): ReactElement {
  const { toolCall, fallback, renderStreaming } = props;
  const { onRenderError } = useContext(CardHostContext);
  return (
    <RenderBoundary
      status={toolCall.status}
      fallback={fallback}
      onError={(error) => onRenderError?.(toolCall, error)}
    >
      {/* The two renderers have different hooks, so they must not share a component. */}
      <Renderer key={renderStreaming ? 'streaming' : 'whole'} {...props} />
    </RenderBoundary>
  );
}

// A renderer is called rather than mounted itself, so its hooks belong to this component and keep their
// state when a tools array written inline gives it a new identity.
function Renderer({ toolCall, fallback, render, renderStreaming }: CustomRenderProps): ReactNode {
  const { id, status, arguments: args } = toolCall;
  const host = useContext(CardHostContext);
  const { actions, decisions } = useMemo(() => {
    const actions = bindActions(id, host);
    // These go straight to `onClick`, whose event must not be read as options.
    return { actions, decisions: { onApprove: () => actions.approve(), onReject: () => actions.reject() } };
  }, [id, host]);

  const output = renderStreaming
    ? renderStreaming({ args })
    : render?.({
        status,
        args,
        toolCall,
        actions,
        result: status === 'completed' ? toolCall.result : undefined,
        error: status === 'error' ? (toolCall.error ?? '') : undefined,
        ...(status === 'approval_requested' && decisions),
      } as ToolRenderProps);
  if (output === null || output === undefined || output === false) return fallback;
  return typeof output === 'object' ? output : wrapText(output);
}
