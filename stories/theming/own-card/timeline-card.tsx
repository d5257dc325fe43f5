import type { ReactElement } from 'react';
import {
  ApprovalBar,
  ErrorView,
  ExactText,
  IconSlot,
  NoteView,
  ProgressView,
  SourceList,
  StatusBadge,
  ToolCardRoot,
  useLabels,
  ValueView,
  type ToolCallCardProps,
} from 'toolcards';
import './timeline-card.css';

/** A step on a timeline: no frame, never folded, and the arguments beside the result. */
export function TimelineCard(props: ToolCallCardProps): ReactElement {
  const { toolCall: call, displayName, icon, iconColor, tone, sensitive, children } = props;
  const { status, sources = [] } = call;
  const labels = useLabels();
  const title = displayName ?? call.name;
  const refused = status === 'error' && !!call.inputErrors?.length;

  return (
    <ToolCardRoot className="step" aria-label={title} status={status} tone={tone} open>
      <IconSlot className="step-icon" icon={icon} color={iconColor} />
      <div className="step-main">
        <div className="step-title">
          <bdi>{title}</bdi>
          <StatusBadge status={status} />
        </div>
        {status !== 'pending' && (
          <div className="step-values">
            <ValueView
              label={labels.arguments}
              value={refused ? (call.input ?? call.arguments) : call.arguments}
              sensitive={sensitive}
            />
            {status === 'completed' && (
              <ValueView label={labels.result} value={call.result} sensitive={sensitive} />
            )}
          </div>
        )}
        {children}
        {sources.length > 0 && <SourceList label={labels.sources} sources={sources} />}
        <Outcome {...props} />
      </div>
    </ToolCardRoot>
  );
}

function Outcome({
  toolCall: call,
  onApprove,
  onReject,
  onCancel,
  onRetry,
}: ToolCallCardProps): ReactElement | null {
  const labels = useLabels();
  const { id, denialReason } = call;
  const retry = onRetry && call.canRetry ? () => onRetry(id) : undefined;
  const [beforeReason, afterReason] = labels.denialReason.split('{reason}');
  const started = call.startedAt !== undefined && !call.readOnly;
  const earlierAttempt = started && (
    <NoteView tone="warning">{labels.earlierAttemptMayHaveTakenEffect}</NoteView>
  );

  switch (call.status) {
    case 'approval_requested':
      return (
        <>
          {earlierAttempt}
          <ApprovalBar
            className="step-approval"
            onApprove={onApprove && (() => onApprove(id))}
            onReject={onReject && (() => onReject(id))}
          />
        </>
      );
    case 'executing':
      return (
        <ProgressView
          {...call.progress}
          onCancel={onCancel && call.runsOn !== 'server' ? () => onCancel(id) : undefined}
        />
      );
    case 'error':
      return (
        <ErrorView
          error={call.error}
          errorSentences={call.errorSentences}
          inputErrors={call.inputErrors}
          onRetry={retry}
        />
      );
    case 'denied':
      return (
        <>
          {denialReason && (
            <NoteView>
              <span>{beforeReason}</span>
              <bdi>
                <ExactText>{denialReason}</ExactText>
              </bdi>
              <span>{afterReason}</span>
            </NoteView>
          )}
          {earlierAttempt}
        </>
      );
    case 'stopped':
      return (
        <NoteView tone={started ? 'warning' : undefined} onRetry={retry}>
          {started ? labels.mayHaveTakenEffect : labels.notRun}
        </NoteView>
      );
    default:
      return null;
  }
}
