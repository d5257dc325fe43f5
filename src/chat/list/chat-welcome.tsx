'use client';

import type { ReactElement } from 'react';
import { ActionButton } from '../../primitives/action-button';
import { useClasses } from '../../primitives/class-names';
import { IconSlot } from '../../primitives/icon-slot/icon-slot';
import { CHAT_LABELS } from '../../theme/labels/chat';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { WelcomeGlyph } from '../../views/icons';
import type { ChatWelcomeProps } from '../components';
import { useSlots } from '../slots';
import { useBinding } from '../use-binding';

function StockWelcome({ branding, onSend }: ChatWelcomeProps): ReactElement {
  const { subtitle, description, examplePrompts = [] } = branding;
  const labels = useLabelsOf(CHAT_LABELS);
  const classes = useClasses();

  return (
    <div className={classes('tc-chat-welcome')}>
      <IconSlot icon={WelcomeIcon} />
      <h3 className={classes('tc-chat-title')}>
        <bdi>{subtitle || labels.chatGreeting}</bdi>
      </h3>
      {description && <bdi className="tc-muted">{description}</bdi>}
      {examplePrompts.length > 0 && (
        <div className={classes('tc-chat-prompts')} role="group" aria-label={labels.examplePrompts}>
          {examplePrompts.map((prompt, index) => (
            <ActionButton key={index} wraps onPress={() => onSend(prompt)}>
              <bdi>{prompt}</bdi>
            </ActionButton>
          ))}
        </div>
      )}
    </div>
  );
}

const WelcomeIcon = (): ReactElement => <WelcomeGlyph className="" />;

/** What an empty chat shows. */
export function ChatWelcome({ branding }: Pick<ChatWelcomeProps, 'branding'>): ReactElement {
  const { Welcome = StockWelcome } = useSlots();
  const { composer } = useBinding();
  return <Welcome branding={branding} onSend={(text) => void composer.send(text)} />;
}
