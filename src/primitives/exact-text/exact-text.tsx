'use client';

import { forwardRef, type ComponentPropsWithoutRef, type ReactElement } from 'react';
import { classNames } from '../class-names';
import { useMaskedText } from '../masking/use-masked-text';
import { MarkedText } from './marked-text';

export interface ExactTextProps extends ComponentPropsWithoutRef<'span'> {
  /** Text from a model, a tool or a person. */
  children: string;
}

/**
 * Text in which invisible, control and direction-changing characters show as marked code points, and have
 * no effect. It takes its font, colour and wrapping from the text around it. Where it is drawn for a call,
 * it masks that call's secrets.
 */
export const ExactText = /* @__PURE__ */ forwardRef<HTMLSpanElement, ExactTextProps>(function ExactText(
  { className, children, ...props },
  ref,
): ReactElement {
  const { show, toggle } = useMaskedText([children]);
  return (
    <span translate="no" {...props} ref={ref} className={classNames('tc-scope', 'tc-exact-text', className)}>
      <MarkedText partial>{show(children)}</MarkedText>
      {toggle}
    </span>
  );
});
