'use client';

import type { ReactElement } from 'react';
import { ActionButton } from '../../primitives/action-button';
import { CopyButton } from '../../primitives/copy-button';
import { IconPlayerStop } from '../../primitives/icons';
import { useLabels } from '../../theme/labels/use-labels';

interface AnswerEndProps {
  texts: readonly string[];
  isStopped: boolean;
  onContinue: (() => void) | undefined;
}

/** What stands under an answer that has ended: that it was cut short, the way on, and Copy. */
export function AnswerEnd({ texts, isStopped, onContinue }: AnswerEndProps): ReactElement {
  const labels = useLabels();
  const getText = (): string => texts.map((text) => text.replace(/^\n+/, '').trimEnd()).join('\n\n');

  return (
    <>
      {isStopped && (
        <div className="tc-chat-stopped">
          <IconPlayerStop className="tc-glyph" />
          <span>{labels.answerStopped}</span>
          {onContinue && (
            <ActionButton size="small" onPress={onContinue}>
              {labels.continueAnswer}
            </ActionButton>
          )}
        </div>
      )}
      {texts.length > 0 && (
        <div className="tc-chat-answer-actions">
          <CopyButton label={labels.copyAnswer} getText={getText} />
        </div>
      )}
    </>
  );
}
