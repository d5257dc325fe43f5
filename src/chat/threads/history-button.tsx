'use client';

import * as Popover from 'radix-ui/popover';
import { useContext, useState, type ReactElement } from 'react';
import { ThreadLinkContext } from '../../provider/threads/thread-scope';
import { CHAT_LABELS } from '../../theme/labels/chat';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { HistoryGlyph } from '../../views/icons';
import { HeaderButton } from '../header/header-button';
import { AgentThreadHistory } from './agent-thread-history';
import { ThreadPopover } from './thread-popover';

/** The header's way to the other threads. It draws nothing unless the provider has a store. */
export function HistoryButton(): ReactElement | null {
  const labels = useLabelsOf(CHAT_LABELS);
  const [isOpen, setIsOpen] = useState(false);
  const [button, setButton] = useState<HTMLButtonElement | null>(null);
  if (!useContext(ThreadLinkContext)) return null;

  return (
    <Popover.Root open={isOpen} onOpenChange={setIsOpen}>
      <Popover.Trigger asChild>
        <HeaderButton ref={setButton} label={labels.threadHistory} onPress={() => setIsOpen(!isOpen)}>
          <HistoryGlyph />
        </HeaderButton>
      </Popover.Trigger>
      <ThreadPopover anchor={button} aria-label={labels.threadHistory}>
        <AgentThreadHistory onThreadSelected={() => setIsOpen(false)} />
      </ThreadPopover>
    </Popover.Root>
  );
}
