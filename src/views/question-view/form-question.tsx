'use client';

import { useMemo, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { ToolCallDisplay, ToolQuestion } from '../../core/call/display';
import { CallScope, useMasking } from '../../primitives/call-scope';
import { ErrorView } from '../../primitives/error-view/error-view';
import { FieldRow } from '../../primitives/fields/field-row';
import { plainError } from '../../primitives/fields/plain-error';
import { useForm } from '../../primitives/fields/use-form';
import { FORM_LABELS } from '../../theme/labels/form';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { QuestionBar, useSending, type OnAnswer } from './question-bar';
import { toQuestionFields } from './question-fields';
import { QuestionPrompt } from './question-prompt';

export interface QuestionProps {
  question: ToolQuestion;
  onAnswer: OnAnswer | undefined;
  messageId: string;
}

// Safari ends a composition before the Enter that confirms it, and marks that key only by this code.
const IME_KEY_CODE = 229;

function isSendKey({ nativeEvent, target, defaultPrevented }: KeyboardEvent): boolean {
  const { key, shiftKey, ctrlKey, metaKey, repeat, isComposing, keyCode } = nativeEvent;
  if (key !== 'Enter' || shiftKey || repeat || isComposing || keyCode === IME_KEY_CODE) return false;
  // A text box that takes no line break has prevented the key. In a date box, Enter may open the picker.
  const control = target as Element;
  return (
    ctrlKey ||
    metaKey ||
    control.matches('[type=password], [type=checkbox], [role=radio]') ||
    (control.matches('textarea') && defaultPrevented)
  );
}

/** A question with a schema. */
export function FormQuestion({ question, onAnswer, messageId }: QuestionProps): ReactElement {
  const labels = useLabelsOf(FORM_LABELS);
  const [schema] = useState(question.schema ?? {});
  const fields = useMemo(() => toQuestionFields(schema, labels.value), [schema, labels.value]);
  const { body, submit, rowOf, unplaced, judgedInput, isChanged } = useForm({}, fields, question.errors);
  const { answer, isSending } = useSending(onAnswer);
  const { secrets } = useMasking();
  // An error may quote a secret that was just typed, which the card's own scope does not know.
  const attempted = useMemo<ToolCallDisplay>(
    () => ({ id: '', name: '', status: 'executing', arguments: {}, input: judgedInput }),
    [judgedInput],
  );

  function send(): void {
    const values = submit();
    if (values) answer(fields[0]?.isWhole ? values[''] : values);
  }

  return (
    <CallScope call={attempted} sensitive={secrets.keys}>
      <div
        ref={body}
        className="tc-question-body"
        onKeyDown={(event) => {
          if (!isSendKey(event)) return;
          // The focus moves to the header at once, and the rest of this key press would fold the card.
          event.preventDefault();
          send();
        }}
      >
        <QuestionPrompt question={question} id={messageId} />
        {fields.length > 0 && (
          <fieldset form="" role="none" className="tc-question-fields" disabled={!onAnswer}>
            {fields.map((field) => (
              <FieldRow
                key={field.key}
                {...rowOf(field)}
                labelledBy={field.isWhole ? messageId : undefined}
              />
            ))}
          </fieldset>
        )}
        {unplaced.length > 0 && !isChanged && (
          <div data-invalid tabIndex={-1}>
            <ErrorView
              error={[...new Set(unplaced.map(({ message }) => plainError(message, undefined, labels)))].join(
                '\n',
              )}
            />
          </div>
        )}
      </div>
      {onAnswer && <QuestionBar busy={isSending} onSkip={answer} onSend={send} />}
    </CallScope>
  );
}
