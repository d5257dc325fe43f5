'use client';

import { forwardRef, type ComponentPropsWithoutRef, type MouseEvent, type ReactElement } from 'react';
import { dropRestOfDoubleClick } from './press/double-click';
import { wrapText } from './wrap-text';

export interface ActionButtonProps extends Omit<ComponentPropsWithoutRef<'button'>, 'onClick'> {
  onPress: (event: MouseEvent) => void;
  variant?: 'primary' | 'danger' | 'ghost';
  size?: 'small';
  /** Ignores presses, but stays focusable. */
  busy?: boolean;
}

/** A button that changes a call's fate, such as Allow, Deny, Cancel or Retry. */
export const ActionButton = /* @__PURE__ */ forwardRef<HTMLButtonElement, ActionButtonProps>(
  function ActionButton({ onPress, variant, size, busy, children, ...props }, ref): ReactElement {
    return (
      <button
        {...props}
        ref={ref}
        type="button"
        // Without this, Safari does not focus a button that is clicked, and there would be no focus to keep.
        tabIndex={0}
        className="tc-button"
        data-variant={variant}
        data-size={size}
        aria-disabled={busy || props['aria-disabled'] || undefined}
        onClick={(event) => {
          // The second half of a double click was aimed at whichever button stood here before.
          if (busy || event.detail > 1) return;
          dropRestOfDoubleClick(event);
          onPress(event);
        }}
      >
        {typeof children === 'string' ? children : wrapText(children)}
      </button>
    );
  },
);
