import type { FocusEvent } from 'react';

/**
 * A focus handler for a wrapper whose content may be swapped without its knowing: if the focused element
 * is removed or hidden, the wrapper takes the focus. It watches only while the focus is inside.
 */
export function keepFocus({ currentTarget: wrapper, target }: FocusEvent<HTMLElement>): void {
  if (target === wrapper || !wrapper.contains(target)) return;
  const observer = new MutationObserver(check);

  function check(): void {
    const { activeElement, body } = wrapper.ownerDocument;
    const focused = (wrapper.getRootNode() as Document | ShadowRoot).activeElement;
    // Suspense hides its content instead of removing it.
    const isGone = target.getClientRects().length === 0;
    if (!isGone && focused === target) return;
    observer.disconnect();
    target.removeEventListener('blur', checkSoon);
    if (isGone && (focused === target || activeElement === body)) wrapper.focus({ preventScroll: true });
  }

  // Chromium blurs an element just before removing it, so a blur alone does not mean the person left.
  function checkSoon(): void {
    queueMicrotask(check);
  }

  observer.observe(wrapper, { childList: true, subtree: true, attributeFilter: ['style', 'hidden'] });
  target.addEventListener('blur', checkSoon);
}
