'use client';

import type { ReactElement } from 'react';
import { ActionButton } from '../primitives/action-button';
import { IconEdit } from './icons';
import { useBinding } from './use-binding';
import { useLabels } from '../theme/labels/use-labels';

interface ChatHeaderProps {
  title: string;
  subtitle: string | undefined;
  canReset: boolean;
}

export function ChatHeader({ title, subtitle, canReset }: ChatHeaderProps): ReactElement {
  const labels = useLabels();
  const { agent } = useBinding();

  return (
    <div className="tc-chat-header">
      <div>
        <h2 className="tc-chat-title">
          <bdi>{title}</bdi>
        </h2>
        {subtitle && <bdi className="tc-muted">{subtitle}</bdi>}
      </div>
      {canReset && (
        <ActionButton variant="ghost" size="small" onPress={agent.resetConversation}>
          <IconEdit />
          {labels.newChat}
        </ActionButton>
      )}
    </div>
  );
}
