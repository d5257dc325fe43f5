'use client';

import { forwardRef, type ReactElement } from 'react';
import type { ToolCallSource } from '../../core/call/display';
import { useLabels } from '../../theme/labels/use-labels';
import { MarkedText } from '../exact-text/marked-text';
import { IconFileText } from '../icons';
import { Part, type DivProps } from '../part';
import { safeLink } from './safe-link';

export interface SourceListProps extends Omit<DivProps, 'children'> {
  /** Only `http`, `https` and `mailto` addresses become links; any other is shown as text. */
  sources: readonly ToolCallSource[];
  /** A heading above the list. */
  label?: string;
}

function Source({ title, sourceUrl }: ToolCallSource): ReactElement {
  const link = safeLink(sourceUrl);
  const place = link?.place ?? sourceUrl;
  const Row = link ? 'a' : 'span';
  return (
    <li>
      <Row className="tc-source" {...(link && { href: link.href, target: '_blank', rel: 'noreferrer' })}>
        <IconFileText className="tc-glyph" />
        <bdi className="tc-source-title">
          <MarkedText>{title || place}</MarkedText>
        </bdi>
        {title && place && (
          <span className="tc-source-place" dir="ltr">
            <MarkedText>{place}</MarkedText>
          </span>
        )}
      </Row>
    </li>
  );
}

/** A search's sources, as links that open in a new tab and show where they lead. */
export const SourceList = /* @__PURE__ */ forwardRef<HTMLDivElement, SourceListProps>(function SourceList(
  { sources, label, ...props },
  ref,
): ReactElement {
  const labels = useLabels();
  return (
    <Part {...props} ref={ref} base="tc-sources">
      {label && <div className="tc-sources-label">{label}</div>}
      <ul className="tc-sources-list" aria-label={label ?? labels.sources}>
        {sources.map((source, index) => (
          <Source key={index} title={source.title} sourceUrl={source.sourceUrl} />
        ))}
      </ul>
    </Part>
  );
});
