'use client';

import * as Dialog from 'radix-ui/dialog';
import { forwardRef, type CSSProperties, type KeyboardEvent, type ReactElement } from 'react';
import { classNames } from '../../primitives/class-names';
import { useLabels } from '../../theme/labels/use-labels';
import { AgentChat, type AgentChatProps } from '../agent-chat';
import { useBinding } from '../use-binding';
import { leaveEscapeAlone } from './leave-escape-alone';
import { useIsPhone } from './use-is-phone';
import { usePanelFocus } from './use-panel-focus';

export interface AgentPanelProps extends AgentChatProps {
  /** The provider keeps the conversation and the draft while this is false. */
  open: boolean;
  /** Called on Close, and on Escape inside the panel. */
  onClose: () => void;
  /** A number of pixels, or any CSS length. 476 by default. */
  width?: number | string;
  /** The room left above it, as for a fixed bar: a number of pixels, or any CSS length. */
  top?: number | string;
}

function toLength(value: number | string | undefined): string | undefined {
  return typeof value === 'number' ? `${value}px` : value;
}

/**
 * `AgentChat` in a drawer at the end of the page. It stays where it is in the DOM, so it inherits the tokens,
 * the direction and a shadow root's styles.
 */
export const AgentPanel = /* @__PURE__ */ forwardRef<HTMLDivElement, AgentPanelProps>(function AgentPanel(
  { open, onClose, width, top, id, dir, className, style, ...chat },
  ref,
): ReactElement {
  useBinding('AgentPanel');
  const labels = useLabels();
  const isModal = useIsPhone();
  const focusProps = usePanelFocus(open, isModal);
  const size = { '--_tc-drawer-width': toLength(width), '--_tc-drawer-top': toLength(top) } as CSSProperties;

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    chat.onKeyDown?.(event);
    // Radix would send Tab round in a circle, and the page beside the panel could not be reached.
    if (event.key === 'Tab' && !isModal) event.stopPropagation();
  }

  // This comes after all that is inside, so that a tooltip, a dialog or an input method has its Escape first.
  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onClose();
  }

  return (
    <Dialog.Root open={Boolean(open)} modal={isModal}>
      {/* It draws nothing, and keeps the page under a modal panel from scrolling. */}
      <Dialog.Overlay hidden />
      <Dialog.Content
        {...focusProps}
        ref={ref}
        id={id}
        dir={dir}
        className={classNames('tc-scope tc-drawer', className)}
        style={{ ...size, ...style }}
        aria-label={chat['aria-label'] ?? (chat.branding?.title || labels.chatTitle)}
        aria-modal={isModal}
        onEscapeKeyDown={leaveEscapeAlone}
        onKeyDown={closeOnEscape}
      >
        <AgentChat {...chat} onClose={onClose} onKeyDown={onKeyDown} />
      </Dialog.Content>
    </Dialog.Root>
  );
});
