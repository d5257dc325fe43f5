'use client';

import { useMemo } from 'react';
import { defaultChatLabels, type ChatLabels } from '../theme/chat-labels';
import { useLabels, type ToolCardLabels } from '../theme/labels';

/** The words in force, with English for any of the chat's that no theme gives. */
export function useChatLabels(): ToolCardLabels & ChatLabels {
  const labels = useLabels();
  return useMemo(() => ({ ...defaultChatLabels, ...labels }), [labels]);
}
