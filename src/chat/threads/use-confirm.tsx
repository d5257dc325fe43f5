'use client';

import * as Popover from 'radix-ui/popover';
import { useId, useState, type ReactElement } from 'react';
import { ActionButton } from '../../primitives/action-button';
import { CHAT_LABELS } from '../../theme/labels/chat';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { ThreadPopover } from './thread-popover';

export interface Confirmation {
  /** The control that was pressed. The question stands beside it, and gives the focus back to it. */
  anchor: HTMLElement;
  question: string;
  /** What would be lost. */
  detail: string | undefined;
  confirmLabel: string;
  onConfirm: () => void;
}

/** A way to ask first, and the dialog to render while it asks. */
export function useConfirm(): [ask: (confirmation: Confirmation) => void, dialog: ReactElement | undefined] {
  const [asked, setAsked] = useState<Confirmation>();
  return [setAsked, asked && <ConfirmDialog {...asked} onClose={() => setAsked(undefined)} />];
}

function ConfirmDialog({
  anchor,
  question,
  detail,
  confirmLabel,
  onConfirm,
  onClose,
}: Confirmation & { onClose: () => void }): ReactElement {
  const labels = useLabelsOf(CHAT_LABELS);
  const id = useId();

  function close(): void {
    anchor.focus();
    onClose();
  }

  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Anchor virtualRef={{ current: anchor }} />
      <ThreadPopover
        anchor={anchor}
        className="tc-thread-confirm"
        role="alertdialog"
        aria-labelledby={`${id}question`}
        aria-describedby={detail && `${id}detail`}
        onEscapeKeyDown={close}
      >
        <strong id={`${id}question`}>{question}</strong>
        {detail && (
          <span id={`${id}detail`} className="tc-muted">
            {detail}
          </span>
        )}
        <div className="tc-thread-buttons">
          <ActionButton size="small" onPress={close}>
            {labels.cancel}
          </ActionButton>
          <ActionButton
            size="small"
            variant="danger"
            onPress={() => {
              close();
              onConfirm();
            }}
          >
            {confirmLabel}
          </ActionButton>
        </div>
      </ThreadPopover>
    </Popover.Root>
  );
}
