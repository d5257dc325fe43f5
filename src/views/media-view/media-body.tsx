'use client';

import type { ReactElement } from 'react';
import { Button } from '../../primitives/button';
import { FilledLabel } from '../../primitives/exact-text/filled-label';
import { VIEW_LABELS } from '../../theme/labels/view';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { CutText } from '../panel/cut-text';
import { FileLink } from './file-link';
import type { Medium } from './read-medium';

export type Loading = 'unasked' | 'allowed' | 'failed';

interface MediaBodyProps {
  medium: Medium;
  /** These three are already masked. */
  name: string;
  address: string;
  host?: string;
  loading: Loading;
  onLoading: (loading: Loading) => void;
}

/** The picture or the player, or what stands in its place. A file that is already here needs no body. */
export function MediaBody(props: MediaBodyProps): ReactElement | null {
  const { medium, name, address, host, loading, onLoading } = props;
  const { kind, href, isRemote } = medium;
  const labels = useLabelsOf(VIEW_LABELS);

  if (href && loading === 'allowed' && kind !== 'file') {
    const source = { src: href, onError: () => onLoading('failed') };
    return (
      <div className="tc-media-body">
        {kind === 'picture' ? (
          <img className="tc-media-picture" alt={name} referrerPolicy="no-referrer" {...source} />
        ) : (
          <audio className="tc-media-sound" aria-label={name} controls {...source} />
        )}
      </div>
    );
  }
  if (href && !isRemote && kind === 'file') return null;

  const problem = href ? loading === 'failed' && labels.mediaFailed : labels.mediaRefused;
  const from = (label: string): ReactElement => (
    <span>
      <FilledLabel label={label} name="host">
        {host ?? labels.thisSite}
      </FilledLabel>
    </span>
  );
  return (
    <div className="tc-media-body">
      <div className="tc-media-address">
        {problem && <div className="tc-media-problem">{problem}</div>}
        {(isRemote || !href) && <CutText>{address}</CutText>}
      </div>
      {isRemote &&
        href &&
        (kind === 'file' ? (
          <FileLink href={href}>{from(labels.getFrom)}</FileLink>
        ) : (
          <Button size="small" wraps onClick={() => onLoading('allowed')}>
            {from(labels.loadFrom)}
          </Button>
        ))}
    </div>
  );
}
