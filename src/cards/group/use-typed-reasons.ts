'use client';

import { useEffect, useState } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';

const FIELD = '.tc-approval > .tc-input';

export interface TypedReasons {
  /** What the field in a waiting call's row shows or, where it has none, what it showed last. */
  readReason: (id: string, row: Element | undefined) => string | undefined;
  /** Takes the target of any input event in a call's row. */
  noteInput: (id: string, target: EventTarget) => void;
}

/** The reasons that Deny all sends. They are noted as typed, since a folded card keeps its own but has no field. */
export function useTypedReasons(calls: readonly ToolCallDisplay[]): TypedReasons {
  const [reasons] = useState(() => new Map<string, string>());
  useEffect(() => {
    for (const id of reasons.keys()) {
      if (calls.find((call) => call.id === id)?.status !== 'approval_requested') reasons.delete(id);
    }
  }, [calls, reasons]);

  function noteInput(id: string, target: EventTarget): void {
    const field = target as HTMLInputElement;
    if (field.matches(FIELD)) reasons.set(id, field.value.trim());
  }

  function readReason(id: string, row: Element | undefined): string | undefined {
    return row?.querySelector<HTMLInputElement>(FIELD)?.value.trim() ?? reasons.get(id);
  }
  return { readReason, noteInput };
}
