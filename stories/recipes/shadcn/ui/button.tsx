import { cva, type VariantProps } from 'class-variance-authority';
import type { ComponentProps, ReactElement } from 'react';
import { twMerge } from 'tailwind-merge';

const classes = cva(
  'inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md text-sm font-medium whitespace-nowrap outline-ring focus-visible:outline-2 disabled:opacity-50 [&_svg]:size-4',
  {
    variants: {
      variant: {
        default: 'bg-primary text-primary-foreground hover:bg-primary/90',
        outline: 'border border-border bg-background shadow-xs hover:bg-muted',
        destructive: 'bg-destructive text-primary-foreground hover:bg-destructive/90',
        ghost: 'hover:bg-muted',
      },
      size: { sm: 'h-8 px-3', 'icon-xs': 'size-6' },
    },
  },
);

type ButtonProps = ComponentProps<'button'> & VariantProps<typeof classes>;

/** Stands in for the app's shadcn/ui button, with the same props. */
export function Button({ variant, size, className, ...props }: ButtonProps): ReactElement {
  return <button data-slot="button" className={twMerge(classes({ variant, size }), className)} {...props} />;
}
