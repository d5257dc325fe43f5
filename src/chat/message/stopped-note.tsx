'use client';

import type { ReactElement } from 'react';
import { ActionButton } from '../../primitives/action-button';
import { useLabels } from '../../theme/labels/use-labels';

/** Says that an answer is not whole, and offers the way on where there is one. */
export function StoppedNote({ onContinue }: { onContinue: (() => void) | undefined }): ReactElement {
  const labels = useLabels();
  return (
    <div className="tc-chat-stopped">
      <span>{labels.answerStopped}</span>
      {onContinue && (
        <ActionButton size="small" onPress={onContinue}>
          {labels.continueAnswer}
        </ActionButton>
      )}
    </div>
  );
}
