'use client';

import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import type { ToolCallDisplay } from '../core/call/display';
import type { LogView } from '../views/log-view/log-view';
import { PlainLog } from '../views/log-view/plain-log';
import { commandOf } from './command-of';

// Kept outside React, so that every card after the first has the view from its first render.
let loaded: { LogView: typeof LogView } | undefined;

const subscribe = () => (): void => undefined;

/** What a call has printed. It takes the real call, inside that call's `CallScope`. */
export function CallOutput({ call }: { call: ToolCallDisplay }): ReactElement {
  // A page that hydrates late must still begin with what the server drew.
  const ready = useSyncExternalStore(
    subscribe,
    () => loaded,
    () => undefined,
  );
  const [fetched, setModule] = useState<typeof loaded>();
  const module = ready ?? fetched;

  useEffect(() => {
    if (module) return;
    import('../views/log-view/log-view').then(
      ({ LogView }) => setModule((loaded = { LogView })),
      // The plain log stays, and the next card tries again.
      () => undefined,
    );
  }, [module]);

  const View = module?.LogView ?? PlainLog;
  return (
    <View
      text={call.output ?? ''}
      command={commandOf(call)}
      droppedLines={call.droppedLines}
      running={call.status === 'executing'}
    />
  );
}
