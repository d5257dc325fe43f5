'use client';

import type { ReactElement } from 'react';
import { useLabels } from '../theme/labels/use-labels';
import { ActionButton } from './action-button';
import { IconRefresh } from './icons';

export function RetryButton({ onRetry }: { onRetry: () => void }): ReactElement {
  const labels = useLabels();
  return (
    <ActionButton size="small" onPress={() => onRetry()}>
      <IconRefresh />
      {labels.retry}
    </ActionButton>
  );
}
