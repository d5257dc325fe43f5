import { cva } from 'class-variance-authority';
import { Slot } from 'radix-ui/slot';
import { twMerge } from 'tailwind-merge';
import type { ToolCardButtonProps } from 'toolcards';

// This is built as shadcn/ui builds its Button, with the habits that can break a layout: a fixed height, one
// line, no shrinking, a see-through outline in the dark, and its own sizes for the icons inside.
const look = cva(
  [
    'inline-flex shrink-0 items-center justify-center gap-2 whitespace-nowrap',
    'rounded-md text-sm font-medium outline-none',
    'focus-visible:ring-3 focus-visible:ring-ring/50 disabled:opacity-50 aria-disabled:opacity-50',
    "[&_svg]:pointer-events-none [&_svg]:shrink-0 [&_svg:not([class*='size-'])]:size-4",
  ],
  {
    variants: {
      variant: {
        default: 'bg-primary text-primary-foreground hover:bg-primary/90',
        destructive: 'bg-destructive text-white hover:bg-destructive/90',
        outline: 'border border-border bg-card shadow-xs hover:bg-muted dark:bg-border/30',
        ghost: 'hover:bg-muted aria-pressed:bg-muted',
      },
      size: { sm: 'h-8 px-3 has-[>svg]:px-2.5', icon: 'size-9' },
    },
  },
);

export function ShadcnButton({ className, variant, size, asChild, ...props }) {
  const Root = asChild ? Slot : 'button';
  const classes = twMerge(look({ variant, size, className }));
  return <Root data-slot="button" data-variant={variant} data-size={size} className={classes} {...props} />;
}

const VARIANTS = { primary: 'default', secondary: 'outline', danger: 'destructive', ghost: 'ghost' };

/** What a team writes to hand its button to toolcards. */
export function AppButton({ variant, iconOnly, ...props }: ToolCardButtonProps) {
  return <ShadcnButton {...props} variant={VARIANTS[variant]} size={iconOnly ? 'icon' : 'sm'} />;
}
