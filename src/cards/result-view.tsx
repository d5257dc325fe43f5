'use client';

import { useMemo, type ReactElement } from 'react';
import { useSecrets } from '../primitives/masking/use-secrets';
import { ValueFrame, ValueView } from '../primitives/value-view/value-view';
import { OnDemand } from './on-demand/on-demand';
import { recognizeResult } from './recognize-result';

/** A result in the views that suit it, under `ValueView`'s heading. It is plain until those have loaded. */
export function ResultView({ value, label }: { value: unknown; label: string }): ReactElement {
  const secrets = useSecrets(value);
  const parts = useMemo(() => recognizeResult(value, secrets), [value, secrets]);
  const plain = (
    <div>
      <ValueView value={value} images />
    </div>
  );
  const views = parts && (
    <OnDemand name="results" className="tc-result-parts" plain={plain}>
      {({ ResultParts }) => <ResultParts parts={parts} />}
    </OnDemand>
  );
  return <ValueFrame value={value} label={label} images views={views} />;
}
