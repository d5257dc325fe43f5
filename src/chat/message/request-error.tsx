'use client';

import { forwardRef, useMemo, type ReactElement } from 'react';
import { ErrorView, type ErrorViewProps } from '../../primitives/error-view/error-view';
import { LabelsContext, useLabels } from '../../theme/labels/use-labels';

/** A failed request. Its button is worded apart from a card's Retry, which runs a tool again. */
export const RequestError = /* @__PURE__ */ forwardRef<HTMLDivElement, ErrorViewProps>(
  function RequestError(props, ref): ReactElement {
    const labels = useLabels();
    const reworded = useMemo(() => ({ ...labels, retry: labels.tryAgain }), [labels]);

    return (
      <LabelsContext.Provider value={reworded}>
        <ErrorView {...props} ref={ref} />
      </LabelsContext.Provider>
    );
  },
);
