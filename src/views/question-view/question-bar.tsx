'use client';

import { createContext, useContext, useState, type Context, type ReactElement } from 'react';
import { ActionButton } from '../../primitives/action-button';
import { AllowButton } from '../../primitives/press/allow-button';
import { CARD_LABELS } from '../../theme/labels/card';
import { useLabelsOf } from '../../theme/labels/use-labels-of';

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

/** Adds Cancel to the bar. The stock card sets it where a server asks, since MCP demands that way out. */
export const CancelContext: Context<(() => void) | undefined> = /* @__PURE__ */ createContext<
  (() => void) | undefined
>(undefined);

interface QuestionBarProps {
  busy?: boolean;
  onSkip: () => void;
  sendLabel?: string;
  onSend?: () => void;
}

/** Skip and Send. Unlike an `ApprovalBar`, it is unknown to a group's bulk buttons. */
export function QuestionBar({ busy, onSkip, sendLabel, onSend }: QuestionBarProps): ReactElement {
  const labels = useLabelsOf(CARD_LABELS);
  const cancel = useContext(CancelContext);
  return (
    <div className="tc-question-bar">
      {cancel && (
        <ActionButton variant="ghost" busy={busy} onPress={cancel}>
          {labels.cancel}
        </ActionButton>
      )}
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
