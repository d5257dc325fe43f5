'use client';

import type { ReactElement, ReactNode } from 'react';
import { IconLoader2 } from '../../primitives/icons';
import { useThreadsState } from '../../provider/threads/use-threads-state';
import { useLabels } from '../../theme/labels/use-labels';

/** Holds the welcome back until it is known that no thread takes its place. */
export function UnlessReopening({ children }: { children: ReactNode }): ReactElement {
  const labels = useLabels();
  if (!useThreadsState((state) => state.isReopening)) return <>{children}</>;
  return (
    <div className="tc-badge tc-thread-loading" data-status="executing">
      <IconLoader2 className="tc-glyph" />
      <span>{labels.loadingThreads}</span>
    </div>
  );
}
