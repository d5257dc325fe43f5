'use client';

import { Slot } from 'radix-ui/slot';
import { forwardRef, type ComponentPropsWithoutRef, type ReactElement } from 'react';
import { useClasses } from './class-names';

export type DivProps = ComponentPropsWithoutRef<'div'>;

/** The root element of a part. It resolves the tokens, so that the part also works outside a card. */
export const Part = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  DivProps & { base: string; asChild?: boolean }
>(function Part({ base, asChild, className, ...props }, ref): ReactElement {
  const Root = asChild ? Slot : 'div';
  const classes = useClasses();
  return <Root {...props} ref={ref} className={classes(base, 'tc-scope', className)} />;
});
