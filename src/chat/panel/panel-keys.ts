import type { KeyboardEvent } from 'react';
import { isComposing } from '../../primitives/is-composing';

export const DIALOG = 'dialog, [role="dialog"], [role="alertdialog"]';

// jsdom has no `checkVisibility`.
const isShown = (element: Element): boolean =>
  element.checkVisibility?.({ visibilityProperty: true }) !== false;

/** Whether a key is the panel's to answer, and not that of a dialog inside it or above it. */
export function isForPanel({ currentTarget: panel, target, defaultPrevented }: KeyboardEvent): boolean {
  // React also bubbles events out of portals.
  if (defaultPrevented || (target as Element).closest(DIALOG) !== panel) return false;
  // The page's dialog may have opened without taking the focus.
  const modals = [...panel.ownerDocument.querySelectorAll('[aria-modal="true"]')];
  const box = panel.getRootNode() instanceof ShadowRoot ? (panel.getRootNode() as ShadowRoot).host : panel;
  return !modals.some((modal) => !modal.contains(box) && isShown(modal));
}

export function isPlainEscape({ key, nativeEvent }: KeyboardEvent): boolean {
  return key === 'Escape' && !isComposing(nativeEvent);
}

/** Sends Tab round from one end of the panel to the other, since the page beneath it cannot be seen. */
export function keepTabInside(event: KeyboardEvent): void {
  const { currentTarget: panel, target, shiftKey } = event;
  const stops = [...panel.querySelectorAll<HTMLElement>(':not(:disabled)')].filter(
    (element) => element.tabIndex >= 0 && isShown(element),
  );
  if (shiftKey) stops.reverse();
  if (target !== stops.at(-1) && target !== panel) return;
  event.preventDefault();
  stops[0]?.focus();
}
