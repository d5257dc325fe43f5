'use client';

import { useId, useState, type ReactElement } from 'react';
import { MarkedText } from '../../primitives/exact-text/marked-text';
import { useMasking } from '../../primitives/call-scope';
import { FilledLabel, labelWithName } from '../../primitives/exact-text/filled-label';
import { RevealButton } from '../../primitives/masking/reveal-button';
import { useMaskedText } from '../../primitives/masking/use-masked-text';
import { useOutOfView } from '../../primitives/value-view/use-out-of-view';
import { MASK } from '../../core/values/sensitive';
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
  const maskedKey = useMasking().secrets.mask(field.key);
  const hidesKey = masked && maskedKey !== field.key;
  const messages = useMaskedText(errors);
  const { boxProps, note } = useOutOfView();
  const showsDefault = field.default !== undefined && !masked;

  return (
    <div className="tc-value-field" data-invalid={invalid}>
      <label className="tc-value-key" htmlFor={id}>
        <bdi>
          <MarkedText>{hidesKey ? maskedKey : field.label}</MarkedText>
        </bdi>
      </label>
      <div>
        <div className="tc-editor-control">
          {masked ? (
            <span className="tc-input" aria-hidden={!isUnset}>
              {isUnset ? labels.notSet : MASK}
            </span>
          ) : (
            <FieldControl
              {...control}
              boxProps={boxProps}
              id={id}
              aria-invalid={invalid}
              aria-describedby={`${id}-notes`}
            />
          )}
          {secret && (
            <RevealButton
              label={labelWithName(labels.reveal, hidesKey ? maskedKey : field.key)}
              revealed={revealed}
              aria-describedby={`${id}-notes`}
              onClick={() => setRevealed(!revealed)}
            />
          )}
        </div>
        {note}
        <div id={`${id}-notes`}>
          {errors.map((message, index) => (
            <div key={index} className="tc-editor-note" data-tone="danger" dir="auto">
              <MarkedText prose>{messages.show(message)}</MarkedText>
            </div>
          ))}
          {!masked && hasInvisible(draft.text) && (
            <div className="tc-editor-note tc-value-text" dir="auto" translate="no">
              <MarkedText>{draft.text}</MarkedText>
            </div>
          )}
          {(field.description || showsDefault) && (
            <div className="tc-editor-note" dir="auto">
              {field.description && <span>{field.description + (showsDefault ? ' · ' : '')}</span>}
              {showsDefault && (
                <FilledLabel label={labels.defaultValue} name="value">
                  {choiceText(field.default, labels)}
                </FilledLabel>
              )}
            </div>
          )}
        </div>
        {messages.toggle}
      </div>
    </div>
  );
}
