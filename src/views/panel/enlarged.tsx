'use client';

import * as Dialog from 'radix-ui/dialog';
import type { ReactElement, ReactNode } from 'react';
import { useClasses } from '../../primitives/class-names';

/**
 * The top layer puts the dialog above the page while it stays in place in the DOM. Unlike a portal's content,
 * it so inherits every token, the direction and a shadow root's styles. jsdom has no top layer.
 */
function raise(backdrop: HTMLElement | null): void {
  if (!backdrop?.showPopover || backdrop.popover) return;
  backdrop.popover = 'manual';
  backdrop.showPopover();
}

/** The scroller, and not a button, takes the focus: the arrow keys then work, and no tooltip opens unasked. */
function focusContent(event: Event): void {
  const dialog = event.currentTarget as HTMLElement;
  event.preventDefault();
  (dialog.querySelector<HTMLElement>('.tc-panel-scroller') ?? dialog).focus();
}

interface EnlargedProps {
  base: string;
  name: string;
  children: ReactNode;
}

/** A panel's dialog. Draw it only while that is open. */
export function Enlarged({ base, name, children }: EnlargedProps): ReactElement {
  const classes = useClasses();
  return (
    <Dialog.Overlay ref={raise} className={classes('tc-panel-backdrop')}>
      <Dialog.Content
        className={classes(`tc-panel tc-panel-dialog ${base}`)}
        aria-describedby={undefined}
        onOpenAutoFocus={focusContent}
      >
        <Dialog.Title hidden>{name}</Dialog.Title>
        {children}
      </Dialog.Content>
    </Dialog.Overlay>
  );
}
