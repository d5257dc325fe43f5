'use client';

import { useId, useState, type ReactElement } from 'react';
import type { InputError } from '../../core/call/display';
import { FORM_LABELS } from '../../theme/labels/form';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { useMasking } from '../call-scope';
import { labelWithName } from '../exact-text/filled-label';
import { MarkedText } from '../exact-text/marked-text';
import { RevealButton } from '../masking/reveal-button';
import { FieldBody } from './field-body';
import type { ControlProps } from './fields';

interface FieldRowProps extends ControlProps {
  /** Keeps the value out of the page until it is revealed. */
  secret: boolean;
  /** Their paths start inside the field. */
  errors: InputError[];
  /** The id of a text that names the field, which then has no label of its own. */
  labelledBy?: string;
}

/** One field: its label and control, then its errors and what the schema says of it. */
export function FieldRow({ secret, labelledBy, ...body }: FieldRowProps): ReactElement {
  const { field } = body;
  const labels = useLabelsOf(FORM_LABELS);
  const id = useId();
  const [revealed, setRevealed] = useState(false);
  const { mask } = useMasking().secrets;
  const show = (text: string): string => (revealed ? text : mask(text));
  const quotesSecret = [field.key, field.label, field.description].some(
    (text) => text && mask(text) !== text,
  );
  const key = show(field.key);
  // A label that is made from a key may spell its secret in another way.
  const label = key === field.key ? show(field.label) : key;
  const shown = { ...field, label, description: field.description && show(field.description) };

  return (
    <div className={field.isAsked ? 'tc-question-field' : 'tc-value-field'}>
      {!labelledBy && (
        <label id={`${id}-label`} className="tc-value-key" htmlFor={id}>
          <bdi>
            <MarkedText>{label}</MarkedText>
          </bdi>
          {field.isAsked && !field.required && (
            <span className="tc-question-optional">{` ${labels.optional}`}</span>
          )}
        </label>
      )}
      <FieldBody
        {...body}
        field={shown}
        id={id}
        aria-labelledby={labelledBy ?? `${id}-label`}
        masked={secret && !revealed}
      >
        {(secret || quotesSecret) && (
          <RevealButton
            label={labelWithName(labels.reveal, field.isAsked ? label : key)}
            revealed={revealed}
            aria-describedby={`${id}-notes`}
            onClick={() => setRevealed(!revealed)}
          />
        )}
      </FieldBody>
    </div>
  );
}
