'use client';

import type { ReactElement } from 'react';
import { CopyButton } from '../../primitives/copy-button';
import { MarkedText } from '../../primitives/exact-text/marked-text';
import { useLabels } from '../../theme/labels/use-labels';

export function CodeBlock({ code }: { code: string }): ReactElement {
  const labels = useLabels();
  return (
    <div className="tc-value-frame tc-markdown-code" dir="ltr">
      <pre
        className="tc-value-scroll tc-value-code"
        role="group"
        aria-label={labels.codeBlock}
        tabIndex={0}
        translate="no"
      >
        <MarkedText>{code}</MarkedText>
      </pre>
      <CopyButton getText={() => code} />
    </div>
  );
}
