'use client';

import { Slot } from 'radix-ui/slot';
import { forwardRef, type ComponentPropsWithoutRef, type ReactElement } from 'react';
import { classNames } from './class-names';
import { useFocusRescue } from './use-focus-rescue';

export type DivProps = ComponentPropsWithoutRef<'div'>;

/** The root of a part that comes and goes with a call's status: it resolves tokens and never drops the focus. */
export const Part = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  DivProps & { base: string; asChild?: boolean }
>(function Part({ base, asChild, className, ...props }, forwarded): ReactElement {
  const ref = useFocusRescue(forwarded);
  const Root = asChild ? Slot : 'div';
  return <Root {...props} ref={ref} className={classNames('tc-scope', base, className)} />;
});
