'use client';

import * as Popover from 'radix-ui/popover';
import type { ReactElement } from 'react';
import { useClasses } from '../../primitives/class-names';

/** A box below a control, within the chat's edges. It uses no portal, so it keeps the theme and the direction. */
export function ThreadPopover({
  anchor,
  className,
  ...props
}: Popover.PopoverContentProps & { anchor: HTMLElement | null }): ReactElement {
  const classes = useClasses();
  return (
    <Popover.Content
      align="end"
      sideOffset={6}
      collisionPadding={8}
      collisionBoundary={anchor?.closest('.tc-chat') ?? []}
      {...props}
      className={classes('tc-thread-popover', className)}
    />
  );
}
