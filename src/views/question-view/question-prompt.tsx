'use client';

import type { ReactElement } from 'react';
import type { ToolQuestion } from '../../core/call/display';
import { FilledLabel } from '../../primitives/exact-text/filled-label';
import { MarkedText } from '../../primitives/exact-text/marked-text';
import { useMaskedText } from '../../primitives/masking/use-masked-text';
import { translateMessage } from '../../theme/labels/translate-error';
import { CARD_LABELS } from '../../theme/labels/card';
import { useLabelsOf } from '../../theme/labels/use-labels-of';

/** Who asks, and what. */
export function QuestionPrompt({ question, id }: { question: ToolQuestion; id?: string }): ReactElement {
  const labels = useLabelsOf(CARD_LABELS);
  const { source } = question;
  const words = translateMessage(question, labels);
  const { show, toggle } = useMaskedText([words]);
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
        <MarkedText prose>{show(words)}</MarkedText>
      </bdi>
      {toggle}
    </div>
  );
}
