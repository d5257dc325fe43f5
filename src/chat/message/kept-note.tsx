'use client';

import type { ReactElement } from 'react';
import { CHAT_LABELS } from '../../theme/labels/chat';
import { useLabelsOf } from '../../theme/labels/use-labels-of';

/** Says that the cards above it are no part of the answer below. */
export function KeptNote(): ReactElement {
  return (
    <div className="tc-chat-omission" role="note">
      {useLabelsOf(CHAT_LABELS).callsKept}
    </div>
  );
}
