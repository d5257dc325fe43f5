'use client';

import { useState, type ReactElement, type ReactNode } from 'react';
import { ChevronGlyph } from '../../primitives/icons';

interface DisclosureProps {
  label: string;
  defaultOpen?: boolean;
  children: ReactNode;
}

/** A quiet line that opens. Its children are not mounted until then. */
export function Disclosure({ label, defaultOpen = false, children }: DisclosureProps): ReactElement {
  const [chosen, setIsOpen] = useState<boolean>();
  const isOpen = chosen ?? defaultOpen;
  return (
    <>
      <button
        type="button"
        className="tc-disclosure"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        <span>{label}</span>
        <ChevronGlyph />
      </button>
      {isOpen && children}
    </>
  );
}
