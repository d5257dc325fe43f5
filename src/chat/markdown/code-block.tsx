'use client';

import type { ReactElement } from 'react';
import { CopyButton } from '../../primitives/copy-button';
import { ExactText } from '../../primitives/exact-text';
import { useChatLabels } from '../use-chat-labels';

export function CodeBlock({ code }: { code: string }): ReactElement {
  const labels = useChatLabels();
  return (
    <div className="tc-value-frame tc-markdown-code" dir="ltr">
      <pre className="tc-value-scroll tc-value-code" role="group" aria-label={labels.codeBlock} tabIndex={0}>
        <ExactText>{code}</ExactText>
      </pre>
      <CopyButton getText={() => code} />
    </div>
  );
}
