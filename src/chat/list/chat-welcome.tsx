'use client';

import type { ReactElement } from 'react';
import { ActionButton } from '../../primitives/action-button';
import { IconSlot } from '../../primitives/icon-slot/icon-slot';
import type { AgentChatBranding } from '../branding';
import { IconSparkles } from '../icons';
import { useBinding } from '../use-binding';
import { useLabels } from '../../theme/labels/use-labels';

interface ChatWelcomeProps {
  branding: AgentChatBranding;
}

/** What an empty chat shows. */
export function ChatWelcome({ branding }: ChatWelcomeProps): ReactElement {
  const { description, examplePrompts = [] } = branding;
  const labels = useLabels();
  const { composer } = useBinding();

  return (
    <div className="tc-chat-welcome">
      <IconSlot icon={IconSparkles} />
      <h3 className="tc-chat-title">{labels.chatGreeting}</h3>
      {description && <bdi className="tc-muted">{description}</bdi>}
      {examplePrompts.length > 0 && (
        <div className="tc-chat-prompts" role="group" aria-label={labels.examplePrompts}>
          {examplePrompts.map((prompt, index) => (
            <ActionButton key={index} onPress={() => void composer.send(prompt)}>
              <bdi>{prompt}</bdi>
            </ActionButton>
          ))}
        </div>
      )}
    </div>
  );
}
