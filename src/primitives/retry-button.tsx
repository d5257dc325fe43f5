'use client';

import type { ReactElement } from 'react';
import { CARD_LABELS } from '../theme/labels/card';
import { useLabelsOf } from '../theme/labels/use-labels-of';
import { ActionButton } from './action-button';
import { RetryGlyph } from './icons';

export function RetryButton({ onRetry, label }: { onRetry: () => void; label?: string }): ReactElement {
  const labels = useLabelsOf(CARD_LABELS);
  return (
    <ActionButton size="small" onPress={() => onRetry()}>
      <RetryGlyph />
      {label ?? labels.retry}
    </ActionButton>
  );
}
