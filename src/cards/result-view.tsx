'use client';

import { useMemo, type ReactElement } from 'react';
import { useSecrets } from '../primitives/masking/use-secrets';
import { ValueFrame } from '../primitives/value-view/value-view';
import { recognizeResult } from './recognize-result';
import type { ResultParts } from './result-parts';
import { useOnDemand } from './use-on-demand';

const loadViews = (): Promise<{ ResultParts: typeof ResultParts }> => import('./result-parts');

/**
 * A result in the views that suit it, under `ValueView`'s heading, with its Raw JSON and Copy. On a server,
 * and until the views have loaded, it is a plain `ValueView`.
 */
export function ResultView({ value, label }: { value: unknown; label: string }): ReactElement {
  const secrets = useSecrets(value);
  const parts = useMemo(() => recognizeResult(value, secrets), [value, secrets]);
  const { module, isLoading } = useOnDemand(loadViews, parts !== undefined);
  return (
    <ValueFrame
      value={value}
      label={label}
      images
      aria-busy={isLoading || undefined}
      views={parts && module && <module.ResultParts parts={parts} />}
    />
  );
}
