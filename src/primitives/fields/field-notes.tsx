'use client';

import type { ReactElement, ReactNode } from 'react';
import type { InputError } from '../../core/call/display';
import { FORM_LABELS } from '../../theme/labels/form';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { FilledLabel } from '../exact-text/filled-label';
import { MarkedText } from '../exact-text/marked-text';
import { useMaskedText } from '../masking/use-masked-text';
import { optionText } from './choice-text';
import { hasInvisible } from './exact-json';
import type { Draft, Field } from './fields';
import { hasTwoReadings, localNumber } from './numbers';
import { readField } from './read-form';
import { useWordedErrors } from './use-worded-errors';

interface FieldErrorsProps {
  id: string;
  field: Field;
  errors: InputError[];
  children: ReactNode;
}

/** What describes a control: its errors, and then the children. */
export function FieldErrors({ id, field, errors, children }: FieldErrorsProps): ReactElement {
  const worded = useWordedErrors(errors, field);
  const { show, toggle } = useMaskedText(worded.flatMap(({ path, message }) => [path, message]));
  const problems = new Set(worded.map(({ path, message }) => (path && `${show(path)}: `) + show(message)));
  return (
    <>
      <div id={id}>
        {[...problems].map((problem, index) => (
          <div
            key={index}
            className="tc-editor-note"
            data-tone="danger"
            dir="auto"
            role={field.isAsked ? 'alert' : undefined}
          >
            <MarkedText prose>{problem}</MarkedText>
          </div>
        ))}
        {children}
      </div>
      {toggle}
    </>
  );
}

/** What will be sent, where the control's own text could be taken for something else. */
function sentText(field: Field, draft: Draft, locale: string): string | undefined {
  if (field.kind === 'date-time') return draft.text;
  if (!draft.locale || !hasTwoReadings(draft.text)) return undefined;
  const { value } = readField(field, draft);
  const sent = typeof value === 'number' ? localNumber(String(value), locale) : undefined;
  return sent === draft.text.trim() ? undefined : sent;
}

/** How the field's text is read, and what the schema says of it. A masked field has no `draft`. */
export function FieldNotes({ field, draft }: { field: Field; draft: Draft | undefined }): ReactElement {
  const labels = useLabelsOf(FORM_LABELS);
  const sent = draft && sentText(field, draft, labels.locale);
  const showsDefault = draft && field.default !== undefined;
  return (
    <>
      {sent && (
        <div className="tc-editor-note">
          <FilledLabel label={labels.sentAs} name="value">
            {sent}
          </FilledLabel>
        </div>
      )}
      {draft && hasInvisible(draft.text) && (
        <div className="tc-editor-note tc-value-text" dir="auto" translate="no">
          <MarkedText>{draft.text}</MarkedText>
        </div>
      )}
      {(field.description || showsDefault) && (
        <div className="tc-editor-note" dir="auto">
          {field.description && <span>{field.description + (showsDefault ? ' · ' : '')}</span>}
          {showsDefault && (
            <FilledLabel label={labels.defaultValue} name="value">
              {optionText(field, field.default, labels)}
            </FilledLabel>
          )}
        </div>
      )}
    </>
  );
}
