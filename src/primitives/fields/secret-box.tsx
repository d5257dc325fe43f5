'use client';

import { useRef, type AriaAttributes, type ReactElement } from 'react';
import { useClasses } from '../class-names';
import { useClientLayoutEffect } from '../use-client-layout-effect';
import type { ControlProps } from './fields';

/** A box in which a sensitive answer is typed unseen. */
export function SecretBox({ field, draft, onChange, ...aria }: ControlProps & AriaAttributes): ReactElement {
  const classes = useClasses();
  const box = useRef<HTMLInputElement>(null);
  // React would copy a `value` prop to the attribute, which puts the secret in the page's HTML.
  useClientLayoutEffect(() => {
    if (box.current && box.current.value !== draft.text) box.current.value = draft.text;
  }, [draft.text]);
  return (
    <input
      {...aria}
      ref={box}
      form=""
      type="password"
      inputMode={field.kind === 'number' ? 'decimal' : undefined}
      autoComplete="off"
      className={classes('tc-input')}
      onChange={(event) => onChange({ text: event.target.value, picked: draft.picked })}
    />
  );
}
