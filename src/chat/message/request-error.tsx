'use client';

import { forwardRef, type ReactElement } from 'react';
import { ErrorView, type ErrorViewProps } from '../../primitives/error-view/error-view';
import { CHAT_LABELS } from '../../theme/labels/chat';
import { useLabelsOf } from '../../theme/labels/use-labels-of';

/** A failed request. Its button is worded apart from a card's Retry, which runs a tool again. */
export const RequestError = /* @__PURE__ */ forwardRef<HTMLDivElement, ErrorViewProps>(
  function RequestError(props, ref): ReactElement {
    return <ErrorView {...props} ref={ref} retryLabel={useLabelsOf(CHAT_LABELS).tryAgain} />;
  },
);
