'use client';

import type { ReactElement } from 'react';
import { useCardLabels } from '../theme/card-labels';
import { ActionButton } from './action-button';
import { IconRefresh } from './icons';

export function RetryButton({ onRetry }: { onRetry: () => void }): ReactElement {
  const labels = useCardLabels();
  return (
    <ActionButton size="small" onPress={onRetry}>
      <IconRefresh />
      {labels.retry}
    </ActionButton>
  );
}
