'use client';

import { useState, type ReactElement, type ReactNode } from 'react';
import { ChevronGlyph } from '../../primitives/icons';

/** A quiet line that opens. Its children are not mounted until then. */
export function Disclosure({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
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
