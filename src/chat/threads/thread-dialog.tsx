'use client';

import * as Popover from 'radix-ui/popover';
import type { ReactElement, ReactNode } from 'react';
import { ActionButton } from '../../primitives/action-button';
import { CHAT_LABELS } from '../../theme/labels/chat';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { ThreadPopover } from './thread-popover';

interface ThreadDialogProps extends Popover.PopoverContentProps {
  /** The control that was pressed, beside which the dialog stands. */
  anchor: HTMLElement;
  /** The button that follows Cancel. */
  action: ReactNode;
  /** Called on Cancel and Escape. */
  onCancel: () => void;
  /** Called on Escape too, and when the person presses or moves the focus elsewhere. */
  onDismiss: () => void;
}

/** A small dialog about a thread, with Cancel and one action. */
export function ThreadDialog({
  action,
  onCancel,
  onDismiss,
  children,
  ...props
}: ThreadDialogProps): ReactElement {
  const labels = useLabelsOf(CHAT_LABELS);
  return (
    <Popover.Root open onOpenChange={onDismiss}>
      <Popover.Anchor virtualRef={{ current: props.anchor }} />
      <ThreadPopover {...props} className="tc-thread-confirm" onEscapeKeyDown={onCancel}>
        {children}
        <div className="tc-thread-buttons">
          <ActionButton size="small" onPress={onCancel}>
            {labels.cancel}
          </ActionButton>
          {action}
        </div>
      </ThreadPopover>
    </Popover.Root>
  );
}
