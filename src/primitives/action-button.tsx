'use client';

import type { ReactElement, ReactNode } from 'react';
import { useFocusRescue } from './use-focus-rescue';
import { wrapText } from './wrap-text';

interface ActionButtonProps {
  onPress: () => void;
  variant?: 'primary' | 'danger' | 'ghost';
  size?: 'small';
  /** Ignores presses, but stays focusable. */
  busy?: boolean;
  children: ReactNode;
}

/** A button that changes a call's fate: Allow, Deny, Cancel or Retry. */
export function ActionButton({ onPress, variant, size, busy, children }: ActionButtonProps): ReactElement {
  const ref = useFocusRescue<HTMLButtonElement>();
  return (
    <button
      ref={ref}
      type="button"
      className="tc-button"
      data-variant={variant}
      data-size={size}
      aria-disabled={busy || undefined}
      onClick={(event) => {
        // The second half of a double click was aimed at whichever button stood here before.
        if (!busy && event.detail < 2) onPress();
      }}
    >
      {wrapText(children)}
    </button>
  );
}
