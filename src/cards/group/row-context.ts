'use client';

import { createContext, type Context, type RefObject } from 'react';
import { useClientLayoutEffect } from '../../primitives/use-client-layout-effect';

/** What shows for a call whose tool has a renderer. */
export type Drawing = 'custom' | 'default card' | 'nothing';

/** A call's row in a group, as the `ToolCallView` inside sees it. */
export interface Row {
  callId: string;
  /** The group hides this call's default card, but not what its renderer draws. */
  isFolded: boolean;
  reportDrawing: (drawing: Drawing | undefined) => void;
}

export const RowContext: Context<Row | undefined> = /* @__PURE__ */ createContext<Row | undefined>(undefined);

/**
 * Tells `report` whether an element has content, and `undefined` once it stops looking. React cannot say
 * this, because any component inside may return nothing, and may change its mind without its parent's knowing.
 */
export function useContentReport(
  ref: RefObject<HTMLElement | null>,
  report: ((hasContent: boolean | undefined) => void) | undefined,
): void {
  useClientLayoutEffect(() => {
    const element = ref.current;
    if (!element || !report) return;
    const look = (): void => report(element.hasChildNodes());
    const observer = new MutationObserver(look);
    observer.observe(element, { childList: true });
    look();
    return () => {
      observer.disconnect();
      report(undefined);
    };
  }, [ref, report]);
}
