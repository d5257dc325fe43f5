'use client';

import { cloneElement, useContext, useMemo, useState, type ReactElement } from 'react';
import { CardHostContext, NO_HOST, type CardHost } from '../../cards/card-host';
import type { ToolCallCardProps } from '../../cards/tool-call-card';
import type { InputError, ToolCallSource, ToolProgress } from '../../core/call/display';
import { getInputSchema } from '../../core/schema/input-schema';
import type { ToolCallStatus } from '../../core/call/status';
import type { InferInput } from '../../core/tool';
import type { AgentTool } from '../agent-tool';
import { toHandlers } from '../call-actions';
import { CallSourceContext, DecorateCardContext, type CallSource } from '../call-source';
import { pickMeta } from '../meta-store';
import { ToolCallView } from '../tool-call-view';
import { sampleCall, type SampleFields } from './sample-call';
import { useValidation } from './use-validation';

export interface ToolPreviewProps<Tool extends AgentTool<never> = AgentTool<never>> extends SampleFields {
  /** The tool to show. Its `execute` is never called. */
  tool: Tool;
  /** The status to show. A field below that a real call cannot have in it is left out. */
  status: ToolCallStatus;
  /** What the model sends. It goes through the tool's schema, so defaults apply and a mistake shows as a failure. */
  args: InferInput<Tool['parameters']>;
  /** Shown when `completed`. */
  result?: Awaited<ReturnType<Tool['execute']>>;
  /** Whether the default card starts open. */
  open?: boolean;
  /** The message shown on `error`. */
  error?: string;
  /** The fields at fault, listed on `error`. */
  inputErrors?: InputError[];
  /** Whether Retry is offered on `error` and `stopped`. */
  canRetry?: boolean;
  /** Shown while `executing`. */
  progress?: ToolProgress;
  /** Listed when `completed`. */
  sources?: ToolCallSource[];
  /** Shown when `denied`. */
  denialReason?: string;
  /** The running time, shown on `completed`, `error` and `stopped`. */
  durationMs?: number;
  /** When it last began to run, in epoch milliseconds. With it, a card can warn that the call may have taken effect. */
  startedAt?: number;
  /** Where the call runs, `browser` by default. A server's call offers no Cancel. */
  runsOn?: 'browser' | 'server';
  /** The title, if the tool has no `displayName`. */
  displayName?: string;
  /** The call's id, `preview` by default. */
  id?: string;
}

const ignore = (): void => {};
const INERT = /* @__PURE__ */ toHandlers(() => ignore);

/** What a chat would show for a tool in one status. It needs no provider, and its buttons do nothing. */
export function ToolPreview<Tool extends AgentTool<never>>({
  tool,
  status,
  args,
  open,
  ...fields
}: ToolPreviewProps<Tool>): ReactElement {
  const input = args as Record<string, unknown>;
  const toolCall = sampleCall(tool.name, status, input, useValidation(tool.parameters, input), fields);
  const host = useMemo((): CardHost => {
    const meta = pickMeta(tool);
    return {
      ...NO_HOST,
      getMeta: () => meta,
      getHandlers: () => INERT,
      getInputSchema: () => getInputSchema(tool),
    };
  }, [tool]);
  const source: CallSource = { getToolCall: () => toolCall, subscribe: () => ignore, onRenderError: ignore };

  const [choice, setChoice] = useState<{ given?: boolean; open: boolean }>();
  const decorateOuter = useContext(DecorateCardContext);
  const decorate = (card: ReactElement<ToolCallCardProps>): ReactElement =>
    decorateOuter(
      open === undefined
        ? card
        : cloneElement(card, {
            open: choice?.given === open ? choice.open : open,
            // A waiting card asks to be opened, which would make its closed state impossible to preview.
            onOpenChange:
              open || status !== 'approval_requested'
                ? (next) => setChoice({ given: open, open: next })
                : undefined,
          }),
    );

  return (
    <CardHostContext.Provider value={host}>
      <CallSourceContext.Provider value={source}>
        <DecorateCardContext.Provider value={decorate}>
          <ToolCallView toolCall={toolCall} />
        </DecorateCardContext.Provider>
      </CallSourceContext.Provider>
    </CardHostContext.Provider>
  );
}
