'use client';

import { useEffect, useState, useSyncExternalStore } from 'react';

// Kept outside React, so that every card after the first has a module from its first render.
const loaded = /* @__PURE__ */ new Map<unknown, unknown>();

const subscribe = () => (): void => undefined;

/**
 * The module that `load` imports, once it is needed and has arrived. Define `load` outside the component.
 * After a failure the caller keeps its plain form, and the next card tries again.
 */
export function useOnDemand<Module>(
  load: () => Promise<Module>,
  isNeeded = true,
): { module?: Module; isLoading: boolean } {
  // A page that hydrates late must still begin with what the server drew.
  const ready = useSyncExternalStore(
    subscribe,
    () => loaded.get(load) as Module | undefined,
    () => undefined,
  );
  const [outcome, setOutcome] = useState<{ module?: Module }>();
  const module = ready ?? outcome?.module;

  useEffect(() => {
    if (module || !isNeeded) return;
    load().then(
      (module) => {
        loaded.set(load, module);
        setOutcome({ module });
      },
      () => setOutcome({}),
    );
  }, [load, module, isNeeded]);

  return { module, isLoading: isNeeded && !module && !outcome };
}
