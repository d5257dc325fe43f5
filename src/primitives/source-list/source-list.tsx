'use client';

import { forwardRef, type ReactElement } from 'react';
import type { ToolCallSource } from '../../core/call/display';
import { MASK } from '../../core/values/sensitive';
import { CARD_LABELS } from '../../theme/labels/card';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { useClasses } from '../class-names';
import { MarkedText } from '../exact-text/marked-text';
import { FileGlyph } from '../icons';
import { useMaskedText } from '../masking/use-masked-text';
import { Part, type DivProps } from '../part';
import { missingProp, useCardCall } from '../tool-card/card-context';
import { safeLink } from './safe-link';

export interface SourceListProps extends Omit<DivProps, 'children'> {
  /** Only `http`, `https` and `mailto` addresses become links; any other is shown as text. Defaults to the sources of the card's call. */
  sources?: readonly ToolCallSource[];
  /** A heading above the list. */
  label?: string;
}

function Source(source: ToolCallSource): ReactElement {
  const classes = useClasses();
  const { show, toggle } = useMaskedText([source.title, source.sourceUrl]);
  const title = show(source.title);
  const address = show(source.sourceUrl);
  // A link would show its secret in the status bar, and one with a mask in it leads nowhere.
  const link = address?.includes(MASK) ? undefined : safeLink(address);
  const place = link?.place ?? address;
  const Row = link ? 'a' : 'span';
  return (
    <li className={toggle ? 'tc-source-masked' : undefined}>
      <Row
        className={classes('tc-source')}
        {...(link && { href: link.href, target: '_blank', rel: 'noreferrer' })}
      >
        <FileGlyph />
        <bdi className="tc-source-title">
          <MarkedText prose>{title || place}</MarkedText>
        </bdi>
        {title && place && (
          <span className="tc-source-place" dir="ltr" translate="no">
            <MarkedText>{place}</MarkedText>
          </span>
        )}
      </Row>
      {toggle}
    </li>
  );
}

/** A search's sources, as links that open in a new tab and show where they lead. */
export const SourceList = /* @__PURE__ */ forwardRef<HTMLDivElement, SourceListProps>(
  function SourceList(own, ref): ReactElement | null {
    const labels = useLabelsOf(CARD_LABELS);
    const call = useCardCall();
    if (!own.sources && call && !call.shows.sources) return null;
    const {
      sources = call?.toolCall.sources ?? missingProp('SourceList', 'sources'),
      label = own.sources ? undefined : labels.sources,
      ...props
    } = own;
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
  },
);
