'use client';

import { useEffect, type RefObject } from 'react';

const UNBOUNDED = {
  height: 'auto',
  'min-height': 'auto',
  'max-height': 'none',
  overflow: 'visible',
  contain: 'none',
};
const IN_FLOW = { position: 'relative', inset: 'auto' };

/**
 * Lets the log take its whole height while the page prints. Any box around it may cut it to one sheet, and our
 * stylesheet reaches neither the page's elements nor past a shadow root.
 */
export function usePrintWhole(log: RefObject<HTMLElement | null>, isEmpty: boolean): void {
  useEffect(() => {
    if (isEmpty) return;
    function unfold(): void {
      if (log.current?.checkVisibility?.()) boxesAround(log.current).forEach(unfoldUntilPrinted);
    }
    window.addEventListener('beforeprint', unfold);
    return () => window.removeEventListener('beforeprint', unfold);
  }, [log, isEmpty]);
}

/** Outermost first, each with what it is like before any of them changes. */
function boxesAround(box: HTMLElement | undefined): Box[] {
  if (!box) return [];
  const parent =
    box.parentElement ?? ((box.getRootNode() as Partial<ShadowRoot>).host as HTMLElement | undefined);
  const isOutOfFlow = ['fixed', 'absolute'].includes(getComputedStyle(box).position);
  return [...boxesAround(parent), { box, isOutOfFlow, top: box.scrollTop }];
}

interface Box {
  box: HTMLElement;
  isOutOfFlow: boolean;
  top: number;
}

/** Two chats may stand in one box. */
const unfolded = /* @__PURE__ */ new WeakSet<HTMLElement>();

function unfoldUntilPrinted({ box, isOutOfFlow, top }: Box): void {
  if (unfolded.has(box)) return;
  unfolded.add(box);
  const { cssText } = box.style;
  for (const [name, value] of Object.entries({ ...UNBOUNDED, ...(isOutOfFlow && IN_FLOW) }))
    box.style.setProperty(name, value, 'important');
  function fold(): void {
    unfolded.delete(box);
    box.style.cssText = cssText;
    // It can scroll only once the boxes inside it are as they were.
    requestAnimationFrame(() => box.scrollTo({ top, behavior: 'instant' }));
  }
  window.addEventListener('afterprint', fold, { once: true });
}
