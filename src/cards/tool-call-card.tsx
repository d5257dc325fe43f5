'use client';

import { forwardRef, memo, useContext, useMemo, type ReactElement, type ReactNode } from 'react';
import type { ApproveOptions, RejectOptions, ToolCallDisplay } from '../core/call/display';
import { callSecrets, realCall } from '../core/call/mask-call';
import { hasWork, isAsking, needsPerson } from '../core/call/predicates';
import { joinSecrets } from '../core/values/secrets';
import { joinKeys } from '../core/values/sensitive';
import { CallScope, useMasking } from '../primitives/call-scope';
import { DrawsCall } from '../primitives/drawn-parts';
import { StatusHeader } from '../primitives/status-header/status-header';
import { ToolCardBody } from '../primitives/tool-card/tool-card-body';
import { ToolCardRoot, type ToolCardRootProps } from '../primitives/tool-card/tool-card-root';
import { CARD_LABELS } from '../theme/labels/card';
import { useLabelsOf } from '../theme/labels/use-labels-of';
import { CallDetails } from './call-details';
import { CallFooter } from './call-footer';
import { CardHostContext, useToolMeta } from './card-host';
import { countOf } from './count-of';
import { useEditor } from './editor/use-editor';
import { RowContext } from './group/row-context';
import { hasContent } from './has-content';
import { OpenQuestion } from './open-question';
import { Receipts } from './receipts';
import { useCustomResult } from './sections/use-custom-result';
import { summarize } from './summarize';
import type { ToolDisplayMeta } from './tool-meta';
import { CallWork } from './work/call-work';
import { OnRailContext } from './work/rail-context';
import { ParentCardContext } from './work/sub-call-view';
import { WaitingSubCalls } from './work/waiting-sub-calls';

export interface ToolCallCardProps
  extends
    Omit<ToolCardRootProps, 'status' | 'tone' | 'asking' | 'onCancel' | 'asChild'>,
    Omit<ToolDisplayMeta, 'render' | 'renderStreaming' | 'display'> {
  /** The call to show. */
  toolCall: ToolCallDisplay;
  /** Shows Allow while the call needs approval. If it returns a promise, the buttons wait for it. */
  onApprove?: (id: string, options?: ApproveOptions) => void;
  /** Shows Deny while the call needs approval. */
  onReject?: (id: string, options?: RejectOptions) => void;
  /** Shows Skip and Send while the call has a question. No value is Skip. */
  onAnswer?: (id: string, value?: unknown) => void;
  /** Shows Cancel while the call runs, unless a server runs it. */
  onCancel?: (id: string) => void;
  /** Shows Retry on a failed or stopped call that has `canRetry`. */
  onRetry?: (id: string) => void;
  /** Replace the arguments and the result, and open the card by default. An approval still lists its arguments. */
  children?: ReactNode;
}

/** The default card, for all seven statuses. Under a provider it takes missing props from there. */
export const ToolCallCard = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<HTMLDivElement, ToolCallCardProps>(
    function ToolCallCard(props, ref): ReactElement {
      const meta = useToolMeta(props.toolCall);
      const host = useContext(CardHostContext).getHandlers(props.toolCall.id);
      const labels = useLabelsOf(CARD_LABELS);
      const {
        toolCall,
        displayName = meta.displayName,
        icon = meta.icon,
        iconColor = meta.iconColor,
        summary = meta.summary,
        tone = meta.tone,
        sensitive: ownKeys,
        onApprove = host?.onApprove,
        onReject = host?.onReject,
        onAnswer = host?.onAnswer,
        onCancel = host?.onCancel,
        onRetry = host?.onRetry,
        // A handler written for plain Allow and Deny would drop an edit without a word.
        approvalOptions = props.onApprove || props.onReject ? undefined : meta.approvalOptions,
        renderArguments = meta.renderArguments,
        renderResult = meta.renderResult,
        children,
        defaultOpen,
        // A tool's display fields may be spread in whole; these must not reach the element.
        display: _display,
        render: _render,
        renderStreaming: _renderStreaming,
        ...rootProps
      }: ToolCallCardProps & ToolDisplayMeta = props;
      // Each part masks what it draws, and needs the real text to reveal it.
      const call = realCall(toolCall);
      const sensitive = useMemo(() => joinKeys(meta.sensitive, ownKeys), [meta.sensitive, ownKeys]);
      const secrets = joinSecrets(useMasking().secrets, callSecrets(toolCall, sensitive));
      const { status } = call;
      const title = displayName || call.displayName || call.name;
      const isRow = useContext(OnRailContext);
      const asking = isAsking(call);
      const isPaused = needsPerson(call);
      const { isCustom, onNoResult } = useCustomResult(call, renderResult);
      const editor = useEditor(call, onApprove && approvalOptions?.edit);
      const { Form } = editor;
      const current =
        editor.stale && editor.stale === call.inputErrors ? { ...call, inputErrors: undefined } : call;
      const row = useContext(RowContext);
      // The placeholder spares a folded row the work, and keeps it from looking like one that draws nothing.
      if (row?.isFolded && row.callId === call.id) return <span hidden />;

      return (
        // The key keeps what was opened or revealed on one call from passing to another.
        <CallScope key={call.id} call={toolCall} sensitive={sensitive}>
          <ToolCardRoot
            variant={isRow ? 'row' : undefined}
            {...rootProps}
            ref={ref}
            status={status}
            asking={asking}
            tone={tone}
            defaultOpen={defaultOpen ?? (isCustom || hasContent(children))}
          >
            <StatusHeader
              status={status}
              title={title}
              summary={Form ? undefined : summarize(call, summary, secrets)}
              icon={icon}
              iconColor={iconColor}
              durationMs={call.durationMs}
              startedAt={
                isPaused || call.startedAt === undefined ? undefined : call.startedAt + (call.pausedMs ?? 0)
              }
              detail={countOf(call, labels)}
            />
            {Form ? (
              <Form call={current} read={editor.read} />
            ) : (
              // The question takes the place of the arguments, but not of what the app draws.
              <ToolCardBody hidden={asking && !hasContent(children) ? true : undefined}>
                <CallDetails
                  toolCall={toolCall}
                  renderArguments={renderArguments}
                  renderResult={renderResult}
                  onNoResult={onNoResult}
                >
                  {children}
                </CallDetails>
              </ToolCardBody>
            )}
            {hasWork(call) && (
              <ParentCardContext.Provider
                value={{ Card: SubCallCard, handlers: { onApprove, onReject, onAnswer, onCancel, onRetry } }}
              >
                <CallWork call={call} hasCustomResult={hasContent(children)} />
                {isPaused && !isRow && <WaitingSubCalls call={call} title={title} />}
              </ParentCardContext.Provider>
            )}
            {!!call.answers?.length && <Receipts answers={call.answers} />}
            {asking ? (
              <OpenQuestion call={call} onAnswer={onAnswer} onCancel={onCancel} />
            ) : (
              status !== 'completed' && (
                <CallFooter
                  call={current}
                  approvalOptions={approvalOptions}
                  editor={editor}
                  onApprove={onApprove}
                  onReject={onReject}
                  onCancel={onCancel}
                  onRetry={onRetry}
                />
              )
            )}
          </ToolCardRoot>
          {isPaused && <DrawsCall id={call.id} />}
        </CallScope>
      );
    },
  ),
);

/** Inside its own function, the name `ToolCallCard` means that bare function rather than the component. */
function SubCallCard(props: ToolCallCardProps): ReactElement {
  return <ToolCallCard {...props} />;
}
