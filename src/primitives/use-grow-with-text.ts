'use client';

import type { RefObject } from 'react';
import { useClientLayoutEffect } from './use-client-layout-effect';

function fit(box: HTMLTextAreaElement): void {
  const parent = box.parentElement;
  if (!parent) return;
  // The parent keeps its height while the box shrinks to be measured, or the page around it could scroll.
  const { minBlockSize } = parent.style;
  parent.style.minBlockSize = `${parent.offsetHeight}px`;
  box.style.blockSize = '';
  const hidden = box.scrollHeight - box.clientHeight;
  if (hidden > 0) box.style.blockSize = `${box.offsetHeight + hidden}px`;
  parent.style.minBlockSize = minBlockSize;
}

/** Does the work of `field-sizing: content` for a textarea of one row, in a Safari or Firefox that lacks it. */
export function useGrowWithText(ref: RefObject<HTMLTextAreaElement | null>, text: string): void {
  useClientLayoutEffect(() => {
    const box = ref.current;
    if (!box || typeof ResizeObserver === 'undefined') return;
    if (globalThis.CSS?.supports?.('field-sizing', 'content') !== false) return;
    fit(box);
    // A new width wraps the text anew. Resizing the box inside its own observer would raise an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => fit(box)));
    observer.observe(box);
    return () => observer.disconnect();
  }, [ref, text]);
}
