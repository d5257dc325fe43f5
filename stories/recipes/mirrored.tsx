import type { ReactElement, ReactNode } from 'react';
import { ToolCardTheme } from 'toolcards';

/** Right to left, under a theme that is not the default. */
export function Mirrored({ children }: { children: ReactNode }): ReactElement {
  return (
    <ToolCardTheme accentColor="#0d9488" radius="round">
      <div dir="rtl" style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 16 }}>
        {children}
      </div>
    </ToolCardTheme>
  );
}
