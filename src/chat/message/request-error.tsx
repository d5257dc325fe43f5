'use client';

import { memo, useMemo, type ReactElement } from 'react';
import { ErrorView } from '../../primitives/error-view/error-view';
import { LabelsContext, useLabels } from '../../theme/labels/use-labels';
import { useBinding } from '../use-binding';

interface RequestErrorProps {
  error: string;
  canRetry: boolean;
}

/** A failed request. Its button is worded apart from a card's Retry, which runs a tool again. */
export const RequestError = /* @__PURE__ */ memo(function RequestError({
  error,
  canRetry,
}: RequestErrorProps): ReactElement {
  const { agent } = useBinding();
  const labels = useLabels();
  const reworded = useMemo(() => ({ ...labels, retry: labels.tryAgain }), [labels]);

  return (
    <LabelsContext.Provider value={reworded}>
      <ErrorView error={error} onRetry={canRetry ? () => void agent.retryResponse() : undefined} />
    </LabelsContext.Provider>
  );
});
