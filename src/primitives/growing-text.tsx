'use client';

import { useRef, useState, type ComponentPropsWithoutRef, type ReactElement } from 'react';
import { useClientLayoutEffect } from './use-client-layout-effect';

interface GrowingTextProps extends Omit<ComponentPropsWithoutRef<'span'>, 'children'> {
  text: string;
}

function rewrite(span: HTMLElement, before: string, text: string): void {
  const node = span.firstChild as Text | null;
  // A browser that translates the page puts nodes of its own here.
  if (node?.data !== before || node.nextSibling) {
    span.textContent = text;
    return;
  }
  let same = 0;
  while (same < before.length && before[same] === text[same]) same++;
  node.replaceData(same, before.length - same, text.slice(same));
}

/** Text that changes only from its first new character on. React would replace all of it, which clears a selection. */
export function GrowingText({ text, ...props }: GrowingTextProps): ReactElement {
  const span = useRef<HTMLSpanElement>(null);
  const [first] = useState(text);
  const shown = useRef(first);
  useClientLayoutEffect(() => {
    if (span.current && shown.current !== text) rewrite(span.current, shown.current, text);
    shown.current = text;
  }, [text]);
  return (
    <span {...props} ref={span}>
      {first}
    </span>
  );
}
