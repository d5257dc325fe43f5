'use client';

import type { ReactElement } from 'react';
import { Button } from '../../primitives/button';
import { useClasses } from '../../primitives/class-names';
import { EditGlyph } from '../../primitives/icons';
import type { ThreadSummary } from '../../provider/threads/thread-store';
import { formatLabel } from '../../theme/format';
import { CHAT_LABELS } from '../../theme/labels/chat';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { DeleteGlyph } from '../../views/icons';
import { formatMoment } from './format-moment';

interface ThreadRowProps {
  thread: ThreadSummary;
  isActive: boolean;
  /** Only one row takes the focus from Tab. The arrow keys reach the others. */
  isTabStop: boolean;
  isOpening: boolean;
  onFocus: () => void;
  onOpen: (button: HTMLElement) => void;
  onRename: (button: HTMLElement) => void;
  onDelete: (button: HTMLElement) => void;
}

export function ThreadRow({
  thread,
  isActive,
  isTabStop,
  isOpening,
  onFocus,
  onOpen,
  onRename,
  onDelete,
}: ThreadRowProps): ReactElement {
  const labels = useLabelsOf(CHAT_LABELS);
  const classes = useClasses();
  const title = thread.title || labels.untitledThread;
  const moment = new Date(thread.updatedAt);
  const tabIndex = isTabStop ? 0 : -1;

  return (
    <li className={classes('tc-thread')} onFocus={onFocus}>
      <Button
        look="tc-thread-open"
        tabIndex={tabIndex}
        aria-current={isActive || undefined}
        aria-busy={isOpening || undefined}
        onClick={(event) => onOpen(event.currentTarget)}
        onKeyDown={(event) => event.key === 'Delete' && onDelete(event.currentTarget)}
      >
        <span className="tc-thread-text">
          <bdi title={title}>{title}</bdi>
          {thread.updatedAt > 0 && (
            <time dateTime={moment.toISOString()}>{formatMoment(moment, labels.locale)}</time>
          )}
        </span>
      </Button>
      <Button
        iconOnly
        tabIndex={tabIndex}
        aria-label={formatLabel(labels.renameThread, { title }, labels.locale)}
        title={labels.confirmRename}
        onClick={(event) => onRename(event.currentTarget)}
      >
        <EditGlyph />
      </Button>
      <Button
        iconOnly
        tabIndex={tabIndex}
        aria-label={formatLabel(labels.deleteThread, { title }, labels.locale)}
        title={labels.confirmDelete}
        onClick={(event) => onDelete(event.currentTarget)}
      >
        <DeleteGlyph />
      </Button>
    </li>
  );
}
