'use client';

import * as Popover from 'radix-ui/popover';
import { useId, useState, type ReactElement } from 'react';
import { ActionButton } from '../../primitives/action-button';
import { useClasses } from '../../primitives/class-names';
import { isComposing } from '../../primitives/is-composing';
import type { ThreadSummary } from '../../provider/threads/thread-store';
import { MAX_TITLE_LENGTH } from '../../provider/threads/thread-title';
import { useAgentThreads } from '../../provider/threads/use-agent-threads';
import { CHAT_LABELS } from '../../theme/labels/chat';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { ThreadPopover } from './thread-popover';

export interface Renaming {
  thread: ThreadSummary;
  /** The control that was pressed. The dialog stands beside it, and gives the focus back to it. */
  anchor: HTMLElement;
}

/** Asks for a thread's title. It stays open, with what was typed, until the store has taken that. */
export function RenameDialog({ thread, anchor, onClose }: Renaming & { onClose: () => void }): ReactElement {
  const labels = useLabelsOf(CHAT_LABELS);
  const classes = useClasses();
  const { rename } = useAgentThreads();
  const [title, setTitle] = useState(thread.title);
  const id = useId();

  function close(): void {
    anchor.focus();
    onClose();
  }

  async function save(): Promise<void> {
    if (title === thread.title || (await rename(thread.id, title))) close();
  }

  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Anchor virtualRef={{ current: anchor }} />
      <ThreadPopover
        anchor={anchor}
        className="tc-thread-confirm"
        aria-labelledby={id}
        onEscapeKeyDown={close}
      >
        <strong id={id}>{labels.threadTitle}</strong>
        <input
          className={classes('tc-input')}
          aria-labelledby={id}
          // Enter must not submit a form that the app has around the chat.
          form=""
          dir="auto"
          autoComplete="off"
          maxLength={MAX_TITLE_LENGTH}
          value={title}
          onChange={(event) => setTitle(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || isComposing(event.nativeEvent)) return;
            // The same press would otherwise go on to press the control that gets the focus back.
            event.preventDefault();
            void save();
          }}
        />
        <div className="tc-thread-buttons">
          <ActionButton size="small" onPress={close}>
            {labels.cancel}
          </ActionButton>
          <ActionButton size="small" variant="primary" disabled={!title.trim()} onPress={() => void save()}>
            {labels.confirmRename}
          </ActionButton>
        </div>
      </ThreadPopover>
    </Popover.Root>
  );
}
