import type { ComponentProps, ReactElement } from 'react';

/** Stands in for the app's shadcn/ui badge. */
export function Badge({
  variant: _,
  ...props
}: ComponentProps<'span'> & { variant: 'secondary' }): ReactElement {
  return (
    <span data-slot="badge" className="rounded-full bg-muted px-2 py-0.5 text-xs tabular-nums" {...props} />
  );
}
