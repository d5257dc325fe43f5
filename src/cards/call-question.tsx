'use client';

import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { useDrawsQuestion } from '../primitives/drawn-parts';
import { NoteView } from '../primitives/note-view/note-view';
import { CARD_LABELS } from '../theme/labels/card';
import { useLabelsOf } from '../theme/labels/use-labels-of';
import { QuestionBar } from '../views/question-view/question-bar';
import { QuestionPrompt } from '../views/question-view/question-prompt';
import type { QuestionViewProps } from '../views/question-view/question-view';

type LoadForm = () => Promise<{ QuestionView: ComponentType<QuestionViewProps> }>;

const loadForm: LoadForm = () => import('../views/question-view/question-view');

interface CallQuestionProps extends Pick<QuestionViewProps, 'question' | 'onAnswer'> {
  load?: LoadForm;
}

/** The stock card's question. Its form loads on demand, since most calls never ask. */
export function CallQuestion({ question, onAnswer, load = loadForm }: CallQuestionProps): ReactElement {
  useDrawsQuestion(question);
  const labels = useLabelsOf(CARD_LABELS);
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

  if (View) return <View question={question} onAnswer={onAnswer} />;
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
      {failed && onAnswer && <QuestionBar onSkip={onAnswer} />}
    </div>
  );
}
