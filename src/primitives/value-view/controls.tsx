import type { ReactElement, ReactNode } from 'react';
import { formatLabel } from '../../theme/format';
import { CopyButton } from '../copy-button';
import { IconEye, IconEyeOff } from '../icons';
import { copyText } from '../../core/values/copy-text';
import { NO_SECRETS } from '../../core/values/secrets';
import { MASK } from '../../core/values/sensitive';
import { moreText, type PartProps } from './view-state';
import { keyText } from './words';

type ControlProps = Omit<PartProps, 'name'>;

/** Says how much of a node is not shown, and offers it. Draws nothing for a node that is whole. */
export function More({ node, view, rows }: ControlProps & { rows?: boolean }): ReactElement | null {
  return node.shown < node.size ? (
    <button
      type="button"
      className="tc-value-more"
      onClick={(event) => view.showMore(node, event.currentTarget)}
    >
      <bdi>{moreText(view, node, rows)}</bdi>
    </button>
  ) : null;
}

/** Keeps a sensitive node's `children` out of the DOM until the person reveals them. */
export function Masked({ node, view, children }: ControlProps & { children: ReactNode }): ReactNode {
  if (!node.secret) return children;
  const masked = view.isMasked(node);
  const key = (typeof node.key === 'string' ? keyText(node) : node.parent?.children[0]?.text) ?? '';
  const named = (label: string): string => formatLabel(label, { name: key }, view.labels.locale);
  const Icon = masked ? IconEye : IconEyeOff;
  return (
    <div className="tc-value-secret">
      <div>{masked ? <span aria-hidden>{MASK}</span> : children}</div>
      <button
        type="button"
        className="tc-icon-button"
        aria-label={named(view.labels.reveal)}
        title={named(view.labels.reveal)}
        aria-pressed={!masked}
        onClick={() => view.toggleMask(node)}
      >
        <Icon />
      </button>
      {!masked && !node.entries && (
        <CopyButton
          label={named(view.labels.copyRevealed)}
          getText={() => copyText(node.read(), NO_SECRETS)}
        />
      )}
    </div>
  );
}

/** A named area that the keyboard can reach and scroll. */
export function Scroller(props: {
  name: string;
  className: string;
  dir?: string;
  children: ReactNode;
}): ReactElement {
  const { name, className, ...rest } = props;
  return (
    <div role="group" aria-label={name} tabIndex={0} className={`tc-value-scroll ${className}`} {...rest} />
  );
}
