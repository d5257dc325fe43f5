'use client';

import type { ReactElement } from 'react';
import { classNames } from '../../primitives/class-names';
import type { DivProps } from '../../primitives/part';
import { useOutOfView } from '../../primitives/value-view/use-out-of-view';

/** A box of bounded height that the keyboard can reach, with a note below it on what is out of view. */
export function PanelScroller({
  name,
  className,
  style,
  ...props
}: DivProps & { name: string }): ReactElement {
  const { boxProps, note } = useOutOfView('columnCount', { always: true });
  return (
    <>
      <div
        role="group"
        aria-label={name}
        tabIndex={0}
        {...props}
        {...boxProps}
        className={classNames('tc-panel-scroller', className)}
        style={{ ...style, ...boxProps.style }}
      />
      {note}
    </>
  );
}
