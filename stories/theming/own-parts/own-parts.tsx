import type { ReactElement, ReactNode } from 'react';
import { ToolCardTheme, type ToolCardButtonProps } from 'toolcards';
import lucideIcons from 'toolcards/lucide';
import './own-parts.css';

function Button({ variant, iconOnly, className, ...props }: ToolCardButtonProps): ReactElement {
  return <button {...props} className={`pill ${className}`} data-kind={variant} data-round={iconOnly} />;
}

export function OwnParts({ children }: { children: ReactNode }): ReactElement {
  return (
    <ToolCardTheme
      accentColor="#0f766e"
      radius="round"
      components={{ Button }}
      icons={lucideIcons}
      classNames={{ 'value-heading': 'eyebrow' }}
    >
      {children}
    </ToolCardTheme>
  );
}
