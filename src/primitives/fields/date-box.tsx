'use client';

import type { AriaAttributes, ReactElement, SyntheticEvent } from 'react';
import { useClasses } from '../class-names';
import { toInstant, toLocalTime } from './dates';
import type { ControlProps } from './fields';

/** The browser's own picker. The draft holds the text that is sent, and the box shows it in local time. */
export function DateBox({ field, draft, onChange, ...aria }: ControlProps & AriaAttributes): ReactElement {
  const classes = useClasses();
  const hasTime = field.kind === 'date-time';
  const shown = hasTime && draft.text ? toLocalTime(draft.text) : draft.text;

  function read({ currentTarget: { value, validity } }: SyntheticEvent<HTMLInputElement>): void {
    const isPartial = validity.badInput || validity.rangeOverflow;
    if (value === shown && isPartial === Boolean(draft.isPartial)) return;
    const text = isPartial ? '' : hasTime && value ? toInstant(value) : value;
    onChange({ text, picked: draft.picked, isPartial });
  }

  // A box that is partly filled in sends no change event.
  return (
    <input
      {...aria}
      form=""
      type={hasTime ? 'datetime-local' : 'date'}
      max={hasTime ? '9999-12-31T23:59' : '9999-12-31'}
      className={classes('tc-input')}
      value={shown}
      onChange={read}
      onKeyUp={read}
      onBlur={read}
    />
  );
}
