'use client';

import { useState, type ReactElement } from 'react';
import { ActionButton } from '../../primitives/action-button';
import { AllowButton } from '../../primitives/press/allow-button';
import { useLabels } from '../../theme/labels/use-labels';

/** No value is Skip. */
export type OnAnswer = (value?: unknown) => unknown;

/** Wraps `onAnswer`, so that no second answer goes out while a promise that it returned is unsettled. */
export function useSending(onAnswer: OnAnswer | undefined): { answer: OnAnswer; isSending: boolean } {
  const [isSending, setSending] = useState(false);
  function answer(...value: [unknown?]): void {
    const outcome = isSending ? undefined : onAnswer?.(...value);
    if (!(outcome instanceof Promise)) return;
    setSending(true);
    void outcome.finally(() => setSending(false));
  }
  return { answer, isSending };
}

interface QuestionBarProps {
  busy?: boolean;
  onSkip: () => void;
  sendLabel?: string;
  onSend?: () => void;
}

/** Skip and Send. Unlike an `ApprovalBar`, it is unknown to a group's bulk buttons. */
export function QuestionBar({ busy, onSkip, sendLabel, onSend }: QuestionBarProps): ReactElement {
  const labels = useLabels();
  return (
    <div className="tc-question-bar">
      <div className="tc-question-actions">
        <ActionButton busy={busy} onPress={() => onSkip()}>
          {labels.skip}
        </ActionButton>
        {onSend && (
          <AllowButton variant="primary" busy={busy} onPress={() => onSend()}>
            {sendLabel ?? labels.send}
          </AllowButton>
        )}
      </div>
    </div>
  );
}
