'use client';

import * as RadioGroup from 'radix-ui/radio-group';
import { useId, useState, type AriaAttributes, type ReactElement } from 'react';
import { FORM_LABELS } from '../../theme/labels/form';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { Button } from '../button';
import { useClasses } from '../class-names';
import { MarkedText } from '../exact-text/marked-text';
import { optionText } from './choice-text';
import type { Option } from './field-schema';
import type { ControlProps, Field } from './fields';

type CardsProps = ControlProps & AriaAttributes;

function Words({ id, field, option }: { id: string; field: Field; option: Option }): ReactElement {
  const labels = useLabelsOf(FORM_LABELS);
  const title = optionText(field, option.value, labels);
  // A field that holds or quotes a secret draws its options only once the person has revealed it.
  return (
    <span className="tc-choice-text">
      <bdi id={id}>
        <MarkedText prose>{title}</MarkedText>
      </bdi>
      {option.description && (
        <bdi id={`${id}-about`} className="tc-choice-description">
          <MarkedText prose>{option.description}</MarkedText>
        </bdi>
      )}
    </span>
  );
}

function namedBy(id: string, { description }: Option): AriaAttributes {
  return { 'aria-labelledby': id, 'aria-describedby': description && `${id}-about` };
}

/** Options with descriptions stand one above the other. Bare ones share a row. */
function layoutOf({ options }: Field): 'list' | 'row' {
  return options.some((option) => option.description) ? 'list' : 'row';
}

/** One of a few. */
export function RadioCards({ field, draft, onChange, ...aria }: CardsProps): ReactElement {
  const labels = useLabelsOf(FORM_LABELS);
  const id = useId();
  const classes = useClasses();
  const [dir, setDir] = useState<'ltr' | 'rtl'>('ltr');
  const { options, choices, required } = field;
  const canClear = draft.picked !== undefined && !required && choices.includes(undefined);
  const pick = (picked: unknown): void => onChange({ text: '', picked });

  // Radix needs the direction for the arrow keys, but must not write its own over the page's.
  return (
    <div className="tc-choices" data-layout={layoutOf(field)}>
      <RadioGroup.Root
        {...aria}
        asChild
        dir={dir}
        value={String(options.findIndex((option) => option.value === draft.picked))}
        onValueChange={(index) => pick(options[Number(index)]?.value)}
        onFocus={(event) => setDir(getComputedStyle(event.currentTarget).direction === 'rtl' ? 'rtl' : 'ltr')}
      >
        <div dir={undefined} className="tc-choice-group">
          {options.map((option, index) => (
            <RadioGroup.Item
              key={index}
              form=""
              value={String(index)}
              className={classes('tc-choice')}
              {...namedBy(`${id}-${index}`, option)}
            >
              <span className="tc-radio" />
              <Words id={`${id}-${index}`} field={field} option={option} />
            </RadioGroup.Item>
          ))}
        </div>
      </RadioGroup.Root>
      {canClear && (
        <Button
          variant="ghost"
          size="small"
          onClick={({ currentTarget }) => {
            currentTarget.parentElement?.querySelector<HTMLElement>('[role=radio]')?.focus();
            pick(undefined);
          }}
        >
          {labels.clearChoice}
        </Button>
      )}
    </div>
  );
}

/** Several of a few. */
export function CheckboxCards({ field, draft, onChange, ...aria }: CardsProps): ReactElement {
  const id = useId();
  const ticked: unknown[] = Array.isArray(draft.picked) ? draft.picked : [];
  const classes = useClasses();

  function toggle(value: unknown): void {
    const next = ticked.includes(value) ? ticked.filter((each) => each !== value) : [...ticked, value];
    // A list that began as unset goes back to that.
    onChange({ text: draft.text, picked: next.length === 0 && !field.initial.picked ? undefined : next });
  }

  return (
    <div className="tc-choices" data-layout={layoutOf(field)}>
      <div {...aria} role="group" className="tc-choice-group">
        {field.options.map((option, index) => (
          <label
            key={index}
            className={classes('tc-choice')}
            data-state={ticked.includes(option.value) ? 'checked' : 'unchecked'}
          >
            <input
              form=""
              type="checkbox"
              className="tc-checkbox"
              checked={ticked.includes(option.value)}
              onChange={() => toggle(option.value)}
              {...namedBy(`${id}-${index}`, option)}
            />
            <Words id={`${id}-${index}`} field={field} option={option} />
          </label>
        ))}
      </div>
    </div>
  );
}
