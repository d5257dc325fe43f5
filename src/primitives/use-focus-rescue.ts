'use client';

import { useImperativeHandle, useRef, type Ref, type RefObject } from 'react';
import { useClientLayoutEffect } from './use-client-layout-effect';

function moveFocusToHeader(leaving: HTMLElement): void {
  const { activeElement } = leaving.getRootNode() as Document | ShadowRoot;
  const card = leaving.contains(activeElement) && leaving.closest<HTMLElement>('.tc-card');
  if (!card) return;
  const headers = [...card.querySelectorAll<HTMLElement>('.tc-header')];
  const header = headers.find((found) => found.closest('.tc-card') === card && !leaving.contains(found));
  if (!header) card.tabIndex = -1;
  (header ?? card).focus({ preventScroll: true });
}

/** A ref for an element that hands the focus, if it holds it, to its card's header as it unmounts. */
export function useFocusRescue<Target extends HTMLElement>(
  forwarded?: Ref<Target>,
): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  useImperativeHandle(forwarded, () => ref.current as Target, []);
  useClientLayoutEffect(() => {
    const element = ref.current;
    // A layout effect is cleaned up while its element is still in the page.
    return () => {
      if (element) moveFocusToHeader(element);
    };
  }, []);
  return ref;
}
