'use client';

import type { ReactElement } from 'react';
import type { ToolCallDisplay, ToolQuestion } from '../core/call/display';
import { CancelContext } from '../views/question-view/question-bar';
import { CallQuestion } from './call-question';
import type { CallHandlers } from './card-host';

interface OpenQuestionProps extends Partial<Pick<CallHandlers, 'onAnswer' | 'onCancel'>> {
  call: ToolCallDisplay & { question: ToolQuestion };
}

/** A call's question, bound to the card's handlers. */
export function OpenQuestion({
  call: { id, question, runsOn },
  onAnswer,
  onCancel,
}: OpenQuestionProps): ReactElement {
  const canCancel = onCancel && question.source !== undefined && runsOn !== 'server';
  return (
    <CancelContext.Provider value={canCancel ? () => onCancel(id) : undefined}>
      <CallQuestion question={question} onAnswer={onAnswer && ((...value) => onAnswer(id, ...value))} />
    </CancelContext.Provider>
  );
}
