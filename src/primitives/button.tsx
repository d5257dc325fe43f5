'use client';

import { Slot } from 'radix-ui/slot';
import { forwardRef, type ComponentPropsWithoutRef, type ReactElement } from 'react';
import type { ToolCardButtonProps } from '../theme/replacements';
import { useTheme } from '../theme/theme-context';
import { classNames, useClasses } from './class-names';

export interface ButtonProps
  extends ComponentPropsWithoutRef<'button'>, Partial<Pick<ToolCardButtonProps, 'variant' | 'iconOnly'>> {
  size?: 'small';
  /** The class that styles it, where that is not the usual one. `className` only places it, and a team's button gets that too. */
  look?: string;
  /** Makes the one child element the button. */
  asChild?: boolean;
}

/** Every button that we draw goes through here, so that a team's `Button` can take its place. */
export const Button = /* @__PURE__ */ forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  {
    iconOnly = false,
    look,
    variant = iconOnly || look ? 'ghost' : 'secondary',
    size,
    asChild,
    className,
    ...rest
  },
  ref,
): ReactElement {
  const Own = useTheme().components.Button;
  const classes = useClasses();
  const props = { type: 'button', ...rest, ref } as const;
  const placed = classNames('tc-action', className);
  if (asChild) return <Slot {...props} className={placed} />;
  if (Own) return <Own {...props} className={placed} variant={variant} iconOnly={iconOnly} />;
  const base = look ?? (iconOnly ? 'tc-icon-button' : 'tc-button');
  return (
    <button
      {...props}
      className={classes(base, placed)}
      data-variant={base === 'tc-button' && variant !== 'secondary' ? variant : undefined}
      data-size={size}
    />
  );
});
