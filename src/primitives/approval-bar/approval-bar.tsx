'use client';

import { forwardRef, useContext, useState, type ReactElement, type ReactNode } from 'react';
import { useLabels } from '../../theme/labels';
import { ActionButton } from '../action-button';
import { Part, type DivProps } from '../part';
import { CardContext } from '../tool-card/card-context';

export interface ApprovalBarProps extends DivProps {
  /** Shows Allow. If it returns a promise, both buttons ignore presses until that settles. */
  onApprove?: () => unknown;
  /** Shows Deny. It may return a promise too. */
  onReject?: () => unknown;
  /** `'destructive'` turns Allow red. Defaults to the tone of the `ToolCardRoot` around it. */
  tone?: 'default' | 'destructive';
  /** Shown before the buttons, such as a line on what Allow will do. */
  children?: ReactNode;
}

/** Allow and Deny. In a closed card it shows nothing, so that no one allows what they cannot see. */
export const ApprovalBar = /* @__PURE__ */ forwardRef<HTMLDivElement, ApprovalBarProps>(function ApprovalBar(
  { onApprove, onReject, tone, children, ...props },
  ref,
): ReactElement | null {
  const labels = useLabels();
  const card = useContext(CardContext);
  const [sending, setSending] = useState(false);
  if (card && !card.open) return null;

  function send(decide: () => unknown): void {
    const outcome = decide();
    if (!(outcome instanceof Promise)) return;
    setSending(true);
    void outcome.finally(() => setSending(false));
  }

  return (
    <Part {...props} ref={ref} base="tc-approval">
      {children && <div className="tc-approval-lead">{children}</div>}
      <div className="tc-approval-actions">
        {onReject && (
          <ActionButton busy={sending} onPress={() => send(onReject)}>
            {labels.deny}
          </ActionButton>
        )}
        {onApprove && (
          <ActionButton
            variant={(tone ?? card?.tone) === 'destructive' ? 'danger' : 'primary'}
            busy={sending}
            onPress={() => send(onApprove)}
          >
            {labels.allow}
          </ActionButton>
        )}
      </div>
    </Part>
  );
});
