'use client';

import { memo, useMemo, type ReactElement } from 'react';
import { ErrorView } from '../primitives/error-view/error-view';
import { LabelsContext } from '../theme/card-labels';
import { useBinding } from './use-binding';
import { useChatLabels } from './use-chat-labels';

interface RequestErrorProps {
  error: string;
  canRetry: boolean;
  keepFocus: () => void;
}

/** A failed request. Its button is worded apart from a card's Retry, which runs a tool again. */
export const RequestError = /* @__PURE__ */ memo(function RequestError({
  error,
  canRetry,
  keepFocus,
}: RequestErrorProps): ReactElement {
  const { agent } = useBinding();
  const labels = useChatLabels();
  const reworded = useMemo(() => ({ ...labels, retry: labels.tryAgain }), [labels]);

  function tryAgain(): void {
    keepFocus();
    void agent.retryResponse();
  }

  return (
    <LabelsContext.Provider value={reworded}>
      <ErrorView error={error} onRetry={canRetry ? tryAgain : undefined} />
    </LabelsContext.Provider>
  );
});
