'use client';

import { useRef, type ReactElement, type ReactNode } from 'react';
import { useClientLayoutEffect } from '../../primitives/use-client-layout-effect';

interface BulkButtonProps {
  /** The calls that the button's words count. */
  ids: readonly string[];
  /** Gets the ids as they were when the press began. */
  onPress: (ids: readonly string[]) => void;
  variant?: 'primary';
  busy: boolean;
  children: ReactNode;
}

/** Many cards shrink at once, so the rest of a double click could land on anything in the page. */
function swallowRepeatedClicks(page: Document): void {
  const listening = new AbortController();
  const swallow = (event: MouseEvent): void => {
    if (event.detail < 2) return listening.abort();
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['mousedown', 'mouseup', 'click', 'dblclick'] as const) {
    page.addEventListener(type, swallow, { capture: true, signal: listening.signal });
  }
}

function moveFocusToGroup(leaving: HTMLElement): void {
  const { activeElement } = leaving.getRootNode() as Document | ShadowRoot;
  const group = leaving === activeElement && leaving.closest<HTMLElement>('.tc-group');
  if (!group) return;
  const header = group.querySelector<HTMLElement>(':scope > .tc-group-header');
  if (!header) group.tabIndex = -1;
  (header ?? group).focus({ preventScroll: true });
}

/** Allow all or Deny all. */
export function BulkButton({ ids, onPress, variant, busy, children }: BulkButtonProps): ReactElement {
  const ref = useRef<HTMLButtonElement>(null);
  const press = useRef<{ ids: readonly string[]; byPointer: boolean }>(undefined);
  useClientLayoutEffect(() => {
    const button = ref.current;
    return () => {
      if (button) moveFocusToGroup(button);
    };
  }, []);

  return (
    <button
      ref={ref}
      type="button"
      className="tc-button"
      data-variant={variant}
      aria-disabled={busy || undefined}
      onPointerDown={() => (press.current = { ids, byPointer: true })}
      onKeyDown={({ key, repeat, nativeEvent }) => {
        // A held Enter would go on to decide calls as they arrive. Space clicks only when it is let go.
        if (key === 'Enter' && repeat) nativeEvent.preventDefault();
        if ((key === ' ' || key === 'Enter') && !repeat) press.current = { ids, byPointer: false };
      }}
      onClick={({ detail, currentTarget }) => {
        const begun = press.current;
        press.current = undefined;
        if (busy || detail > 1) return;
        const byPointer = detail === 1;
        if (byPointer) swallowRepeatedClicks(currentTarget.ownerDocument);
        onPress(begun?.byPointer === byPointer ? begun.ids : ids);
      }}
    >
      {children}
    </button>
  );
}
