'use client';

import { createContext, useContext, type Context, type ReactElement, type ReactNode } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { useClientLayoutEffect } from '../../primitives/use-client-layout-effect';
import { wrapText } from '../../primitives/wrap-text';
import { CardHostContext } from '../card-host';
import { RenderBoundary } from '../render-boundary';
import { WhileMounted } from '../while-mounted';

/** Lets a preview learn whether a tool's own section is on show. */
export const SectionShownContext: Context<((isShown: boolean) => void) | undefined> =
  /* @__PURE__ */ createContext<((isShown: boolean) => void) | undefined>(undefined);

interface CustomSectionProps {
  call: ToolCallDisplay;
  /** Calls the tool's renderer, which may use hooks. */
  draw: () => ReactNode;
  /** Shows while the renderer returns nothing, suspends or has thrown. */
  fallback: ReactNode;
  /** Shows below what the renderer draws. */
  footer?: ReactNode;
  /** Called when the renderer returns nothing or throws. */
  onNothing?: (callId: string) => void;
}

/** One section of the stock card, as a tool's renderer draws it. It falls back as `render` does. */
export function CustomSection(props: CustomSectionProps): ReactElement {
  const { call, fallback, onNothing } = props;
  const { onRenderError } = useContext(CardHostContext);
  return (
    <RenderBoundary
      status={call.status}
      fallback={fallback}
      onError={(error) => {
        onNothing?.(call.id);
        onRenderError?.(call, error);
      }}
    >
      <Renderer {...props} />
    </RenderBoundary>
  );
}

function Renderer({ call: { id }, draw, fallback, footer, onNothing }: CustomSectionProps): ReactNode {
  const reportShown = useContext(SectionShownContext);
  const output = draw();
  const isNothing = output === null || output === undefined || output === false;
  useClientLayoutEffect(() => {
    if (isNothing) onNothing?.(id);
  }, [isNothing, onNothing, id]);
  if (isNothing) return fallback;
  return (
    <>
      <div className="tc-section">{typeof output === 'object' ? output : wrapText(output)}</div>
      {footer}
      {reportShown && <WhileMounted report={reportShown} />}
    </>
  );
}
