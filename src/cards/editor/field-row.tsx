'use client';

import { useId, useState, type ReactElement } from 'react';
import { MarkedText } from '../../primitives/exact-text/marked-text';
import { IconEye, IconEyeOff } from '../../primitives/icons';
import { MASK } from '../../core/values/sensitive';
import { formatLabel } from '../../theme/format';
import { useLabels } from '../../theme/labels/use-labels';
import { hasInvisible } from './exact-json';
import { choiceText, FieldControl, type ControlProps } from './field-control';

interface FieldRowProps extends ControlProps {
  /** Keeps the value out of the page until it is revealed. */
  secret: boolean;
  errors: string[];
}

/** One field: its label and control, then its errors and what the schema says of it. */
export function FieldRow({ secret, errors, ...control }: FieldRowProps): ReactElement {
  const { field, draft } = control;
  const labels = useLabels();
  const id = useId();
  const [revealed, setRevealed] = useState(false);
  const masked = secret && !revealed;
  const isUnset = draft.text === '' && draft.picked === undefined;
  const invalid = errors.length > 0 || undefined;
  const reveal = formatLabel(labels.reveal, { name: field.key }, labels.locale);
  const Icon = masked ? IconEye : IconEyeOff;
  const notes = [
    field.description,
    field.default !== undefined &&
      !masked &&
      formatLabel(labels.defaultValue, { value: choiceText(field.default, labels) }, labels.locale),
  ].filter(Boolean);

  return (
    <div className="tc-value-field" data-invalid={invalid}>
      <label className="tc-value-key" htmlFor={id}>
        <bdi>
          <MarkedText>{field.label}</MarkedText>
        </bdi>
      </label>
      <div>
        <div className="tc-editor-control">
          {masked ? (
            <span className="tc-input" aria-hidden={!isUnset}>
              {isUnset ? labels.notSet : MASK}
            </span>
          ) : (
            <FieldControl {...control} id={id} aria-invalid={invalid} aria-describedby={`${id}-notes`} />
          )}
          {secret && (
            <button
              type="button"
              className="tc-icon-button"
              aria-label={reveal}
              title={reveal}
              aria-pressed={revealed}
              aria-describedby={`${id}-notes`}
              onClick={() => setRevealed(!revealed)}
            >
              <Icon />
            </button>
          )}
        </div>
        <div id={`${id}-notes`}>
          {errors.map((message, index) => (
            <div key={index} className="tc-editor-note" data-tone="danger" dir="auto">
              <MarkedText>{message}</MarkedText>
            </div>
          ))}
          {!masked && hasInvisible(draft.text) && (
            <div className="tc-editor-note tc-value-text" dir="auto">
              <MarkedText>{draft.text}</MarkedText>
            </div>
          )}
          {notes.length > 0 && (
            <div className="tc-editor-note" dir="auto">
              {notes.join(' · ')}
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
