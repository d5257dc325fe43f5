import type { ComponentPropsWithoutRef, ReactElement } from 'react';
import { Button } from '../button';
import { ConcealGlyph, RevealGlyph } from '../icons';

interface RevealButtonProps extends ComponentPropsWithoutRef<'button'> {
  label: string;
  revealed: boolean;
}

/** The eye that stands beside every mask. */
export function RevealButton({ label, revealed, ...props }: RevealButtonProps): ReactElement {
  const Icon = revealed ? ConcealGlyph : RevealGlyph;
  return (
    <Button
      iconOnly
      className="tc-reveal"
      aria-label={label}
      title={label}
      aria-pressed={revealed}
      {...props}
    >
      <Icon />
    </Button>
  );
}
