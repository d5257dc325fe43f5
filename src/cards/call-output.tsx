'use client';

import type { ReactElement } from 'react';
import type { ToolCallDisplay } from '../core/call/display';
import type { LogView } from '../views/log-view/log-view';
import { PlainLog } from '../views/log-view/plain-log';
import { commandOf } from './command-of';
import { useOnDemand } from './use-on-demand';

const loadLog = (): Promise<{ LogView: typeof LogView }> => import('../views/log-view/log-view');

/** What a call has printed. It takes the real call, inside that call's `CallScope`. */
export function CallOutput({ call }: { call: ToolCallDisplay }): ReactElement {
  const { module } = useOnDemand(loadLog);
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
