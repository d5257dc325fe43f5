'use client';

import { Children, forwardRef, type ReactElement } from 'react';
import { MarkedText } from '../exact-text/marked-text';
import { useMaskedText } from '../masking/use-masked-text';
import { Part, type DivProps } from '../part';
import { RetryButton } from '../retry-button';
import { wrapText } from '../wrap-text';

export interface NoteViewProps extends DivProps {
  /** `'warning'` is for what the person may have to act on. */
  tone?: 'default' | 'warning';
  /** Shows Retry. */
  onRetry?: () => void;
}

/** A remark on a call that did not fail, such as why it was denied, or that it may have taken effect. */
export const NoteView = /* @__PURE__ */ forwardRef<HTMLDivElement, NoteViewProps>(function NoteView(
  { tone, onRetry, children, ...props },
  ref,
): ReactElement {
  const pieces = Children.toArray(children);
  const { show, toggle } = useMaskedText(pieces.filter((piece) => typeof piece === 'string'));
  return (
    <Part data-tone={tone} {...props} ref={ref} base="tc-note">
      <div className="tc-note-text" dir="auto">
        {typeof children === 'string' ? (
          <MarkedText prose>{show(children)}</MarkedText>
        ) : (
          wrapText(pieces.map((piece) => (typeof piece === 'string' ? show(piece) : piece)))
        )}
        {toggle}
      </div>
      {onRetry && <RetryButton onRetry={onRetry} />}
    </Part>
  );
});
