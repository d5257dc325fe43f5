'use client';

import type { ReactElement } from 'react';
import type { ToolQuestion } from '../../core/call/display';
import { FilledLabel } from '../../primitives/exact-text/filled-label';
import { MarkedText } from '../../primitives/exact-text/marked-text';
import { useMaskedText } from '../../primitives/masking/use-masked-text';
import { translateError } from '../../theme/labels/translate-error';
import { useLabels } from '../../theme/labels/use-labels';

/** Who asks, and what. */
export function QuestionPrompt({ question, id }: { question: ToolQuestion; id?: string }): ReactElement {
  const labels = useLabels();
  const { message, source } = question;
  const { show, toggle } = useMaskedText([message]);
  return (
    <div>
      {source && (
        <div className="tc-question-source">
          <FilledLabel label={labels.askedBy} name="name">
            {source}
          </FilledLabel>
        </div>
      )}
      <bdi id={id} className="tc-question-message">
        <MarkedText prose>{translateError(show(message), labels)}</MarkedText>
      </bdi>
      {toggle}
    </div>
  );
}
