'use client';

import { useSyncExternalStore } from 'react';

// The stylesheet has the same query, so that a panel from the server fills the screen before any script runs.
const PHONE = '(max-width: 640px)';

function subscribe(onChange: () => void): () => void {
  const query = globalThis.matchMedia?.(PHONE);
  query?.addEventListener('change', onChange);
  return () => query?.removeEventListener('change', onChange);
}

/** Whether the screen has no room for a page beside the panel. */
export function useIsPhone(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => globalThis.matchMedia?.(PHONE).matches ?? false,
    () => false,
  );
}
