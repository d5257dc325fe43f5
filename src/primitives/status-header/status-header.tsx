'use client';

import {
  forwardRef,
  useContext,
  type ElementType,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { ToolCallStatus } from '../../core/call/status';
import { formatDuration } from '../../theme/format';
import { useLabels } from '../../theme/labels/use-labels';
import { classNames } from '../class-names';
import { MarkedText } from '../exact-text/marked-text';
import type { ToolIcon } from '../icon-slot/icon-boundary';
import { IconSlot } from '../icon-slot/icon-slot';
import { IconChevronDown } from '../icons';
import { StatusBadge } from '../status-badge/status-badge';
import { CardContext } from '../tool-card/card-context';
import { ElapsedTime } from './elapsed-time';

export interface StatusHeaderProps extends Omit<HTMLAttributes<HTMLElement>, 'title'> {
  /** The call's status. */
  status: ToolCallStatus;
  /** The tool's name, which also names the card. A long one wraps. */
  title: ReactNode;
  /** What the tool is working on, cut to one line. Until a `pending` call has one, a skeleton shows. */
  summary?: ReactNode;
  /** An icon component from Tabler, Lucide, Heroicons or the like. */
  icon?: ToolIcon;
  /** Any CSS colour, for the icon and its tile. */
  iconColor?: string;
  /** The running time, in milliseconds. */
  durationMs?: number;
  /** When the call began to run, as `Date.now()` gives it. While `executing`, the seconds since then tick. */
  startedAt?: number;
  /** A short fact to show in place of the duration, such as a count. */
  detail?: ReactNode;
  /** `false` makes it a plain row, for a card with no body. Outside a `ToolCardRoot` it always is one. */
  collapsible?: boolean;
  /** Replaces the status badge. The header is a button, so put no control here. */
  children?: ReactNode;
}

function exact(content: ReactNode): ReactNode {
  return typeof content === 'string' ? <MarkedText>{content}</MarkedText> : content;
}

/** A card's one line: icon, title, summary, duration and status. In a `ToolCardRoot` it opens the body. */
export const StatusHeader = /* @__PURE__ */ forwardRef<HTMLElement, StatusHeaderProps>(function StatusHeader(
  {
    status,
    title,
    summary,
    icon,
    iconColor,
    durationMs,
    startedAt,
    detail,
    collapsible = true,
    className,
    children,
    ...props
  },
  ref,
): ReactElement {
  const { locale } = useLabels();
  const card = useContext(CardContext);
  const toggles = collapsible && card !== undefined;
  const Row: ElementType = toggles ? 'button' : 'div';
  const fact = detail ?? (durationMs !== undefined && durationMs >= 0 && formatDuration(durationMs, locale));

  return (
    <Row
      {...(toggles
        ? { type: 'button', 'aria-expanded': card.open, 'aria-controls': card.open ? card.bodyId : undefined }
        : { tabIndex: -1 })}
      data-status={status}
      {...props}
      onClick={(event) => {
        props.onClick?.(event);
        if (toggles && !event.defaultPrevented) card.toggle();
      }}
      // The element is a button or a div, and the ref's type is what they share.
      ref={ref as never}
      className={classNames('tc-scope tc-header', className)}
    >
      <IconSlot icon={icon} color={iconColor} />
      <span className="tc-header-text">
        <bdi className="tc-title" id={card?.titleId}>
          {exact(title)}
        </bdi>
        {summary ? (
          <bdi className="tc-summary">{exact(summary)}</bdi>
        ) : (
          status === 'pending' && <span className="tc-skeleton" />
        )}
        <span className="tc-header-status">
          {fact !== false ? (
            <bdi className="tc-header-detail">{fact}</bdi>
          ) : (
            status === 'executing' &&
            startedAt !== undefined && <ElapsedTime since={startedAt} locale={locale} />
          )}
          {children ?? <StatusBadge status={status} />}
        </span>
      </span>
      {toggles && <IconChevronDown className="tc-glyph tc-chevron" />}
    </Row>
  );
});
