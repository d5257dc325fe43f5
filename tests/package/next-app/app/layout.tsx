import type { ReactNode } from 'react';
import './globals.css';
import { MarkHydrated } from './mark-hydrated';

export const metadata = { icons: 'data:,' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body className="mx-auto max-w-xl p-4">
        {children}
        <p>The end of the page</p>
        <MarkHydrated />
      </body>
    </html>
  );
}
