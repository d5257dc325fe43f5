'use client';

import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import type { ToolQuestion } from '../../core/call/display';
import { NoteView } from '../../primitives/note-view/note-view';
import { actionsAt, type Offers } from '../../primitives/place/actions';
import { usePlace } from '../../primitives/place/place';
import { CARD_LABELS } from '../../theme/labels/card';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { QuestionBar } from '../../views/question-view/question-bar';
import { QuestionPrompt } from '../../views/question-view/question-prompt';
import type { QuestionViewProps } from '../../views/question-view/question-view';

type LoadForm = () => Promise<{ QuestionView: ComponentType<QuestionViewProps> }>;

const loadForm: LoadForm = () => import('../../views/question-view/question-view');

interface OpenQuestionProps {
  question: ToolQuestion;
  offers: Offers;
  load?: LoadForm;
}

/** A call's question. Its form loads on demand, since most calls never ask. */
export function OpenQuestion({
  question,
  offers: { answer, cancel },
  load = loadForm,
}: OpenQuestionProps): ReactElement {
  const labels = useLabelsOf(CARD_LABELS);
  const place = usePlace();
  const [{ View, failed }, setLoad] = useState<{ View?: ComponentType<QuestionViewProps>; failed?: boolean }>(
    {},
  );
  useEffect(() => {
    if (failed) return;
    load().then(
      ({ QuestionView }) => setLoad({ View: QuestionView }),
      () => setLoad({ failed: true }),
    );
  }, [failed, load]);

  const onCancel = question.source === undefined ? undefined : cancel;
  if (View) return <View question={question} onAnswer={answer} onCancel={onCancel} />;
  return (
    <div className="tc-question" aria-busy={!failed}>
      <div className="tc-question-body">
        <QuestionPrompt question={question} />
        {failed && (
          <NoteView role="alert" tone="warning" onRetry={() => setLoad({})}>
            {labels.questionFailed}
          </NoteView>
        )}
      </div>
      {failed && <QuestionBar place={place} {...actionsAt(place, { answer, cancel: onCancel })} />}
    </div>
  );
}
