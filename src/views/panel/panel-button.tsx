'use client';

import * as Tooltip from 'radix-ui/tooltip';
import { forwardRef, type ComponentPropsWithoutRef, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../primitives/button';
import { useClasses } from '../../primitives/class-names';

/** Shows the name of the icon button inside it, on hover and on focus. It needs a `Panel` around it. */
export function Tip({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const classes = useClasses();
  return (
    <Tooltip.Root>
      <Tooltip.Trigger asChild aria-describedby={undefined}>
        <span className="tc-panel-tip">{children}</span>
      </Tooltip.Trigger>
      {/* There is no portal, so the tooltip inherits the theme. */}
      <Tooltip.Content className={classes('tc-tooltip')} sideOffset={4} collisionPadding={4}>
        {label}
      </Tooltip.Content>
    </Tooltip.Root>
  );
}

/** An icon button among a panel's actions. Its child is the icon. */
export const PanelButton = /* @__PURE__ */ forwardRef<
  HTMLButtonElement,
  ComponentPropsWithoutRef<'button'> & { label: string }
>(function PanelButton({ label, ...props }, ref): ReactElement {
  return (
    <Tip label={label}>
      <Button {...props} ref={ref} iconOnly aria-label={label} />
    </Tip>
  );
});
