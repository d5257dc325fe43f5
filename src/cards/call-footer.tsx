'use client';

import type { ReactElement } from 'react';
import { mayHaveTakenEffect } from '../core/call-facts';
import type { ToolCallDisplay } from '../core/messages';
import { ApprovalBar } from '../primitives/approval-bar/approval-bar';
import { ErrorView } from '../primitives/error-view/error-view';
import { NoteView } from '../primitives/note-view/note-view';
import { ProgressView } from '../primitives/progress-view/progress-view';
import { formatLabel } from '../theme/format';
import { useLabels } from '../theme/labels';
import type { CallHandlers } from './card-host';

interface CallFooterProps extends Partial<CallHandlers> {
  call: ToolCallDisplay;
}

/** What stands below the body: whatever a person must see without a click, and what they can do about it. */
export function CallFooter({
  call,
  onApprove,
  onReject,
  onCancel,
  onRetry,
}: CallFooterProps): ReactElement | null {
  const labels = useLabels();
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
          {earlierAttempt}
          {!!inputErrors?.length && <ErrorView inputErrors={inputErrors} />}
          {(onApprove || onReject) && (
            <ApprovalBar
              onApprove={onApprove && (() => onApprove(id))}
              onReject={onReject && (() => onReject(id))}
            />
          )}
        </>
      );
    case 'executing':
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
          {denialReason && (
            <NoteView>{formatLabel(labels.denialReason, { reason: denialReason }, labels.locale)}</NoteView>
          )}
          {earlierAttempt}
        </>
      );
    case 'stopped':
      return started || retry ? (
        <NoteView tone={started ? 'warning' : undefined} onRetry={retry}>
          {started ? labels.mayHaveTakenEffect : labels.notFinished}
        </NoteView>
      ) : null;
    default:
      return null;
  }
}
