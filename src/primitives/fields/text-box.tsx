'use client';

import { useImperativeHandle, useRef, type AriaAttributes, type ReactElement } from 'react';
import { useClasses } from '../class-names';
import type { OutOfView } from '../value-view/use-out-of-view';
import { isComposing } from '../is-composing';
import { useGrowWithText } from '../use-grow-with-text';
import type { ControlProps } from './fields';

const LONGEST_LINE = 60;

type TextBoxProps = ControlProps &
  AriaAttributes &
  Partial<Pick<OutOfView, 'boxProps'>> & { placeholder?: string; readOnly?: boolean };

/** Always a textarea: an input hides the end of a long value, and drops the line breaks of a pasted one. */
export function TextBox({ field, draft, onChange, boxProps, ...attributes }: TextBoxProps): ReactElement {
  const classes = useClasses();
  const { kind, initial } = field;
  const { text, picked } = draft;
  const isMono = field.isCode || kind === 'json' || kind === 'number';
  const isOneLine = kind !== 'json' && !text.includes('\n') && initial.text.length <= LONGEST_LINE;
  const box = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(boxProps?.ref, () => box.current!, []);
  useGrowWithText(box, text);
  return (
    <textarea
      {...attributes}
      ref={box}
      style={boxProps?.style}
      translate="no"
      form=""
      className={classes('tc-input', isMono && 'tc-value-code')}
      dir={isMono ? 'ltr' : 'auto'}
      rows={1}
      spellCheck={false}
      autoCapitalize="off"
      autoCorrect="off"
      value={text}
      onChange={(event) => onChange({ text: event.target.value, picked })}
      onKeyDown={(event) => {
        const isBareEnter = event.key === 'Enter' && !event.shiftKey && !isComposing(event.nativeEvent);
        if (isBareEnter && isOneLine) event.preventDefault();
      }}
    />
  );
}
