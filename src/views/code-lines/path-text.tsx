'use client';

import type { ReactElement } from 'react';
import { MarkedText } from '../../primitives/exact-text/marked-text';

/** A path or a title in a view's head. Mask it first. */
export function PathText({ children }: { children: string }): ReactElement {
  return (
    <bdi className="tc-lines-path" dir="ltr" translate="no">
      {/* A line break in a file's name would otherwise pass for a wrapped line. */}
      <MarkedText>{children.replaceAll('\n', '␊').replaceAll('\t', '␉')}</MarkedText>
    </bdi>
  );
}
