'use client';

import { forwardRef, useContext, type ReactElement } from 'react';
import { formatLabel, formatNumber } from '../../theme/format';
import { CARD_LABELS } from '../../theme/labels/card';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { applyServedStyle } from '../../theme/served-style';
import { ActionButton } from '../action-button';
import { MarkedText } from '../exact-text/marked-text';
import { useMaskedText } from '../masking/use-masked-text';
import { Part, type DivProps } from '../part';
import { CardContext } from '../tool-card/card-context';

export interface ProgressViewProps extends Omit<DivProps, 'children'> {
  /** How much is done. */
  value?: number;
  /** How much there is to do. Without it the bar shows activity, but no share. */
  total?: number;
  /** What is happening now. Defaults to the count, such as "1,240 of 2,000", or to "Working…". */
  message?: string;
  /** Shows Cancel. */
  onCancel?: () => void;
}

/** How far a running call has come, with Cancel. Given no progress of its own, it shows that of the card's call. */
export const ProgressView = /* @__PURE__ */ forwardRef<HTMLDivElement, ProgressViewProps>(
  function ProgressView(props, ref): ReactElement | null {
    const { call, open } = useContext(CardContext) ?? {};
    if (!call || 'value' in props || 'total' in props || 'message' in props)
      return <Progress {...props} ref={ref} />;
    const { progress, cancel } = call.shows;
    if (!progress)
      return cancel === 'always' || (cancel && open) ? (
        <CancelAlone onCancel={call.actions.cancel} {...props} ref={ref} />
      ) : null;
    const { value, total, message } = call.toolCall.progress ?? {};
    return <Progress {...{ value, total, message }} onCancel={call.actions.cancel} {...props} ref={ref} />;
  },
);

const CancelAlone = /* @__PURE__ */ forwardRef<HTMLDivElement, ProgressViewProps>(function CancelAlone(
  { onCancel, ...props },
  ref,
): ReactElement {
  return (
    <Part {...props} ref={ref} base="tc-work-cancel">
      <CancelButton onCancel={onCancel} />
    </Part>
  );
});

function CancelButton({ onCancel }: Pick<ProgressViewProps, 'onCancel'>): ReactElement | undefined {
  const labels = useLabelsOf(CARD_LABELS);
  return (
    onCancel && (
      <ActionButton variant="ghost" size="small" onPress={() => onCancel()}>
        {labels.cancel}
      </ActionButton>
    )
  );
}

const Progress = /* @__PURE__ */ forwardRef<HTMLDivElement, ProgressViewProps>(function Progress(
  { value = NaN, total = NaN, message, onCancel, ...props },
  ref,
): ReactElement {
  const labels = useLabelsOf(CARD_LABELS);
  const measured = total > 0 && Number.isFinite(value / total);
  const percent = measured ? Math.min(100, Math.max(0, (value * 100) / total)) : undefined;
  const count = measured
    ? formatLabel(labels.progressCount, { value, total }, labels.locale)
    : Number.isFinite(value) && formatNumber(value, labels.locale);
  const { show, toggle } = useMaskedText([message]);
  const text = (message && show(message)) || count || labels.working;

  return (
    <Part {...props} ref={ref} base="tc-progress">
      <div
        className="tc-progress-bar"
        role="progressbar"
        aria-label={labels.progress}
        aria-valuenow={percent && Math.floor(percent)}
      >
        {measured && (
          <div ref={applyServedStyle} className="tc-progress-fill" style={{ inlineSize: `${percent}%` }} />
        )}
      </div>
      <bdi className="tc-progress-message">
        <MarkedText>{String(text)}</MarkedText>
      </bdi>
      {toggle}
      <CancelButton onCancel={onCancel} />
    </Part>
  );
});
