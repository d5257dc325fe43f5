'use client';

import { forwardRef, type ComponentPropsWithoutRef, type CSSProperties, type ReactElement } from 'react';
import { useServedStyle } from '../../theme/served-style';
import { classNames } from '../class-names';
import { IconBoundary, type ToolIcon } from './icon-boundary';

export interface IconSlotProps extends Omit<ComponentPropsWithoutRef<'span'>, 'children'> {
  /** An icon component from Tabler, Lucide, Heroicons or the like. Defaults to a wrench. */
  icon?: ToolIcon;
  /** Any CSS colour. It is darkened or lightened only as far as the scheme needs. Defaults to the accent. */
  color?: string;
}

/** A tool's icon on a tile of its colour. It is decoration, hidden from screen readers. */
export const IconSlot = /* @__PURE__ */ forwardRef<HTMLSpanElement, IconSlotProps>(function IconSlot(
  { icon, color, className, style, ...props },
  ref,
): ReactElement {
  return (
    <span
      aria-hidden
      {...props}
      ref={useServedStyle(ref)}
      className={classNames('tc-scope tc-icon', className)}
      style={color ? ({ '--_tc-icon': color, ...style } as CSSProperties) : style}
    >
      <IconBoundary icon={icon} />
    </span>
  );
});
