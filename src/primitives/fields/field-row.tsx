'use client';

import { useId, useState, type ReactElement } from 'react';
import type { InputError } from '../../core/call/display';
import { useClasses } from '../class-names';
import { MarkedText } from '../exact-text/marked-text';
import { useMasking } from '../call-scope';
import { FilledLabel, labelWithName } from '../exact-text/filled-label';
import { RevealButton } from '../masking/reveal-button';
import { useMaskedText } from '../masking/use-masked-text';
import { useOutOfView } from '../value-view/use-out-of-view';
import { MASK } from '../../core/values/sensitive';
import { FORM_LABELS } from '../../theme/labels/form';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { optionText } from './choice-text';
import { hasInvisible } from './exact-json';
import { FieldControl } from './field-control';
import type { ControlProps } from './fields';
import { plainError } from './plain-error';
import { SecretBox } from './secret-box';

interface FieldRowProps extends ControlProps {
  /** Keeps the value out of the page until it is revealed. */
  secret: boolean;
  /** Their paths start inside the field. */
  errors: InputError[];
  /** The id of a text that names the field, which then has no label of its own. */
  labelledBy?: string;
}

/** One field: its label and control, then its errors and what the schema says of it. */
export function FieldRow({ secret, errors, labelledBy, ...control }: FieldRowProps): ReactElement {
  const { field, draft } = control;
  const labels = useLabelsOf(FORM_LABELS);
  const classes = useClasses();
  const id = useId();
  const [revealed, setRevealed] = useState(false);
  const masked = secret && !revealed;
  const isUnset = draft.text === '' && draft.picked === undefined;
  const invalid = errors.length > 0 || undefined;
  const maskedKey = useMasking().secrets.mask(field.key);
  const hidesKey = masked && maskedKey !== field.key;
  const messages = useMaskedText(errors.flatMap(({ path, message }) => [path, message]));
  const problems = new Set(
    errors.map(
      ({ path, message }) =>
        (path && `${messages.show(path)}: `) + plainError(messages.show(message), field, labels),
    ),
  );
  const { boxProps, note } = useOutOfView();
  const showsDefault = field.default !== undefined && !masked && (!field.isAsked || isUnset);
  const isTypedBlind = field.isAsked && (field.kind === 'text' || field.kind === 'number');
  const aria = {
    id,
    'aria-invalid': invalid,
    'aria-labelledby': labelledBy ?? `${id}-label`,
    'aria-describedby': `${id}-notes`,
    'aria-required': (field.required && field.kind !== 'several') || undefined,
  };

  return (
    <div className={field.isAsked ? 'tc-question-field' : 'tc-value-field'} data-invalid={invalid}>
      {!labelledBy && (
        <label id={`${id}-label`} className="tc-value-key" htmlFor={id}>
          <bdi>
            <MarkedText>{hidesKey ? maskedKey : field.label}</MarkedText>
          </bdi>
          {field.isAsked && !field.required && (
            <span className="tc-question-optional">{` ${labels.optional}`}</span>
          )}
        </label>
      )}
      <div>
        <div className="tc-editor-control">
          {masked && isTypedBlind ? (
            <SecretBox {...control} {...aria} />
          ) : masked ? (
            <span className={classes('tc-input')} aria-hidden={!isUnset}>
              {isUnset ? labels.notSet : MASK}
            </span>
          ) : (
            <FieldControl {...control} boxProps={boxProps} {...aria} />
          )}
          {secret && (
            <RevealButton
              label={labelWithName(
                labels.reveal,
                hidesKey ? maskedKey : field.isAsked ? field.label : field.key,
              )}
              revealed={revealed}
              aria-describedby={`${id}-notes`}
              onClick={() => setRevealed(!revealed)}
            />
          )}
        </div>
        {note}
        <div id={`${id}-notes`}>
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
          {!masked && field.kind === 'date-time' && draft.text && (
            <div className="tc-editor-note">
              <FilledLabel label={labels.sentAs} name="value">
                {draft.text}
              </FilledLabel>
            </div>
          )}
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
                  {optionText(field, field.default, labels)}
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
