'use client';

import { useContext, type ReactElement } from 'react';
import { hasWork, mayHaveTakenEffect } from '../core/call/predicates';
import type { ToolCallDisplay } from '../core/call/display';
import type { ApprovalOptions } from '../core/tool';
import { ActionButton } from '../primitives/action-button';
import { ApprovalBar } from '../primitives/approval-bar/approval-bar';
import { BulkRule } from '../primitives/approval-bar/bulk-context';
import { ErrorView } from '../primitives/error-view/error-view';
import { NoteView } from '../primitives/note-view/note-view';
import { ProgressView } from '../primitives/progress-view/progress-view';
import { CardContext } from '../primitives/tool-card/card-context';
import { CARD_LABELS } from '../theme/labels/card';
import { useLabelsOf } from '../theme/labels/use-labels-of';
import { ApprovalNote } from './approval-note';
import type { CallHandlers } from './card-host';
import { DenialNote } from './denial-note';
import type { EditorState } from './editor/use-editor';
import { OnRailContext } from './work/rail-context';

interface CallFooterProps extends Partial<CallHandlers> {
  call: ToolCallDisplay;
  approvalOptions?: ApprovalOptions;
  editor: EditorState;
}

/** What stands below the body: whatever a person must see without a click, and what they can do about it. */
export function CallFooter({
  call,
  approvalOptions,
  editor: { Form, editing, failed, read, toggle },
  onApprove,
  onReject,
  onCancel,
  onRetry,
}: CallFooterProps): ReactElement | null {
  const labels = useLabelsOf(CARD_LABELS);
  const isRow = useContext(OnRailContext);
  const isOpen = useContext(CardContext)?.open;
  const { id, progress, inputErrors, denialReason } = call;
  const retry = onRetry && call.canRetry ? () => onRetry(id) : undefined;
  const cancel = onCancel && call.runsOn !== 'server' ? () => onCancel(id) : undefined;
  const started = mayHaveTakenEffect(call);
  const earlierAttempt = started && (
    <NoteView tone="warning">{labels.earlierAttemptMayHaveTakenEffect}</NoteView>
  );

  switch (call.status) {
    case 'approval_requested':
      return (
        <>
          {call.approvalReason && <ApprovalNote reason={call.approvalReason} />}
          {earlierAttempt}
          {!Form && !!inputErrors?.length && <ErrorView inputErrors={inputErrors} />}
          {failed && (
            <NoteView role="alert" tone="warning">
              {labels.editorFailed}
            </NoteView>
          )}
          <BulkRule callId={id} needsOwnPress={approvalOptions?.bulk === false} />
          {(onApprove || onReject) && (
            <ApprovalBar
              remember={approvalOptions?.remember}
              reason={approvalOptions?.reason}
              editing={editing}
              onEdit={toggle}
              onApprove={
                onApprove &&
                ((...options) => {
                  if (!Form) return onApprove(id, ...options);
                  const input = read.current?.();
                  return input && onApprove(id, { ...options[0], input });
                })
              }
              onReject={onReject && ((...options) => onReject(id, ...options))}
            />
          )}
        </>
      );
    case 'executing':
      if (!progress && (isRow || hasWork(call))) {
        // Its rows or its output already show that it is at work.
        return cancel && (!isRow || isOpen) ? (
          <div className="tc-work-cancel">
            <ActionButton variant="ghost" size="small" onPress={() => cancel()}>
              {labels.cancel}
            </ActionButton>
          </div>
        ) : null;
      }
      return progress || cancel ? (
        <ProgressView
          value={progress?.value}
          total={progress?.total}
          message={progress?.message}
          onCancel={cancel}
        />
      ) : null;
    case 'error':
      // With invalid arguments, `error` only repeats the fields, in one line for the model.
      return (
        <ErrorView
          error={inputErrors?.length ? undefined : call.error}
          inputErrors={inputErrors}
          onRetry={retry}
        />
      );
    case 'denied':
      return (
        <>
          {denialReason && <DenialNote reason={denialReason} />}
          {earlierAttempt}
        </>
      );
    case 'stopped':
      return started || retry ? (
        <NoteView tone={started ? 'warning' : undefined} onRetry={retry}>
          {started
            ? labels.mayHaveTakenEffect
            : call.startedAt === undefined
              ? labels.notRun
              : labels.notFinished}
        </NoteView>
      ) : null;
    default:
      return null;
  }
}
