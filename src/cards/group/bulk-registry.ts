import type { BulkEntry } from '../../primitives/approval-bar/bulk-context';

/** What the cards in a group have registered, by the id of their call. */
export interface BulkRegistry {
  register: (callId: string, entry: BulkEntry) => () => void;
  getEntries: (callId: string) => BulkEntry[];
  subscribe: (listener: () => void) => () => void;
}

export function createBulkRegistry(): BulkRegistry {
  const entries = new Map<string, BulkEntry[]>();
  const listeners = new Set<() => void>();
  const getEntries = (callId: string): BulkEntry[] => entries.get(callId) ?? [];

  function setEntries(callId: string, next: BulkEntry[]): void {
    if (next.length > 0) entries.set(callId, next);
    else entries.delete(callId);
    for (const listener of listeners) listener();
  }

  return {
    getEntries,
    register(callId, entry) {
      setEntries(callId, [...getEntries(callId), entry]);
      return () =>
        setEntries(
          callId,
          getEntries(callId).filter((other) => other !== entry),
        );
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
