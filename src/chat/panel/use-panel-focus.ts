'use client';

import { useRef } from 'react';
import { useClientLayoutEffect } from '../../primitives/use-client-layout-effect';
import { isTouchScreen } from '../touch';

interface FocusProps {
  onOpenAutoFocus: (event: Event) => void;
  onCloseAutoFocus: (event: Event) => void;
}

function findFocused(): HTMLElement | undefined {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused instanceof HTMLElement && focused !== document.body ? focused : undefined;
}

/** Moves the focus into a panel that opens, and back to where it was. Radix knows only a trigger of its own. */
export function usePanelFocus(open: boolean, isModal: boolean): FocusProps {
  const opener = useRef<HTMLElement>(undefined);
  const wasClosed = useRef(false);

  useClientLayoutEffect(() => {
    if (!open) wasClosed.current = true;
  }, [open]);

  return {
    onOpenAutoFocus(event) {
      event.preventDefault();
      const panel = event.currentTarget as HTMLElement;
      opener.current = findFocused() ?? opener.current;
      // A panel that is open when the page loads leaves the person at the page's start.
      if (!isModal && !wasClosed.current && !opener.current) return;
      // On a touch screen, focusing the message box would raise the keyboard over the conversation.
      const home = isTouchScreen() ? '.tc-chat-log' : '.tc-chat-composer textarea';
      (panel.querySelector<HTMLElement>(home) ?? panel).focus({ preventScroll: true });
    },
    onCloseAutoFocus(event) {
      event.preventDefault();
      // The person may have gone on to something else on the page.
      if (!findFocused()) opener.current?.focus({ preventScroll: true });
    },
  };
}
