'use client';

import type { AriaAttributes, ReactElement } from 'react';
import { useClasses } from '../class-names';
import { labelWithName } from '../exact-text/filled-label';
import { ChevronGlyph } from '../icons';
import type { OutOfView } from '../value-view/use-out-of-view';
import { FORM_LABELS } from '../../theme/labels/form';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { CheckboxCards, RadioCards } from './choice-cards';
import { choiceText, optionText } from './choice-text';
import { DateBox } from './date-box';
import type { ControlProps } from './fields';

const LONGEST_LINE = 60;
const MAX_ROWS = 16;

/** The control of one field. `form=""` keeps each out of a host's form. */
export function FieldControl({
  field,
  draft,
  onChange,
  boxProps,
  ...aria
}: ControlProps & AriaAttributes & Pick<OutOfView, 'boxProps'> & { id: string }): ReactElement {
  const labels = useLabelsOf(FORM_LABELS);
  const classes = useClasses();
  const { kind, choices, initial } = field;
  const { text, picked } = draft;
  const select = (attributes: AriaAttributes): ReactElement => (
    <span className="tc-select">
      <select
        {...attributes}
        translate="no"
        form=""
        className={classes('tc-input')}
        value={choices.indexOf(picked)}
        onChange={(event) => onChange({ text, picked: choices[Number(event.target.value)] })}
      >
        {choices.map((choice, index) => (
          <option key={index} value={index}>
            {optionText(field, choice, labels)}
          </option>
        ))}
      </select>
      <ChevronGlyph />
    </span>
  );

  const control = { field, draft, onChange, ...aria };
  const whenEmpty =
    text === '' &&
    choices.length > 1 &&
    select({ 'aria-label': labelWithName(labels.whenEmpty, field.label) });

  if (kind === 'radio') return <RadioCards {...control} />;
  if (kind === 'several') return <CheckboxCards {...control} />;
  if (kind === 'date' || kind === 'date-time') {
    return (
      <>
        <DateBox {...control} />
        {whenEmpty}
      </>
    );
  }
  if (kind === 'select') return select(aria);
  if (kind === 'checkbox') {
    return (
      <input
        {...aria}
        form=""
        type="checkbox"
        className="tc-checkbox"
        checked={picked === true}
        onChange={() => onChange({ text, picked: !picked })}
      />
    );
  }

  const isOneLine = kind !== 'json' && !text.includes('\n') && initial.text.length <= LONGEST_LINE;
  const emptyMeaning = choices.length === 1 ? choiceText(picked, labels) : undefined;
  const askedHint = kind === 'json' ? labels.rawJson : undefined;
  // Always a textarea: an input hides the end of a long value, and drops the line breaks of a pasted one.
  return (
    <>
      <textarea
        {...aria}
        {...boxProps}
        translate="no"
        form=""
        className={classes('tc-input', kind !== 'text' && 'tc-value-code')}
        dir={kind === 'text' ? 'auto' : 'ltr'}
        // For browsers without `field-sizing`.
        rows={Math.min(MAX_ROWS, text.split('\n', MAX_ROWS).length + Math.floor(text.length / LONGEST_LINE))}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        placeholder={field.isAsked ? askedHint : emptyMeaning}
        value={text}
        onChange={(event) => onChange({ text: event.target.value, picked })}
        onKeyDown={(event) => {
          const isBareEnter = event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing;
          if (isBareEnter && isOneLine) event.preventDefault();
        }}
      />
      {whenEmpty}
    </>
  );
}
