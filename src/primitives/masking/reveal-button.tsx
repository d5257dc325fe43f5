import type { ComponentPropsWithoutRef, ReactElement } from 'react';
import { IconEye, IconEyeOff } from '../icons';

interface RevealButtonProps extends ComponentPropsWithoutRef<'button'> {
  label: string;
  revealed: boolean;
}

/** The eye that stands beside every mask. */
export function RevealButton({ label, revealed, ...props }: RevealButtonProps): ReactElement {
  const Icon = revealed ? IconEyeOff : IconEye;
  return (
    <button
      type="button"
      className="tc-icon-button tc-reveal"
      aria-label={label}
      title={label}
      aria-pressed={revealed}
      {...props}
    >
      <Icon />
    </button>
  );
}
