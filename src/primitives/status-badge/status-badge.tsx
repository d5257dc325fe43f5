'use client';

import { forwardRef, type ComponentPropsWithoutRef, type ReactElement } from 'react';
import type { ToolCallStatus } from '../../core/call/status';
import { useLabels } from '../../theme/labels/use-labels';
import { classNames } from '../class-names';
import {
  IconAlertTriangle,
  IconBan,
  IconCircleCheck,
  IconCircleDashed,
  IconHandStop,
  IconLoader2,
  IconPlayerStop,
} from '../icons';

export interface StatusBadgeProps extends ComponentPropsWithoutRef<'span'> {
  /** Picks the shape, the colour and the word. */
  status: ToolCallStatus;
}

const SHAPES = {
  pending: IconCircleDashed,
  approval_requested: IconHandStop,
  executing: IconLoader2,
  completed: IconCircleCheck,
  error: IconAlertTriangle,
  denied: IconBan,
  stopped: IconPlayerStop,
} satisfies Record<ToolCallStatus, unknown>;

/** A status as a shape and a word, so that colour never carries it alone. Children replace the word. */
export const StatusBadge = /* @__PURE__ */ forwardRef<HTMLSpanElement, StatusBadgeProps>(function StatusBadge(
  { status, className, children, ...props },
  ref,
): ReactElement {
  const labels = useLabels();
  const Shape = SHAPES[status];
  return (
    <span data-status={status} {...props} ref={ref} className={classNames('tc-scope tc-badge', className)}>
      <Shape className="tc-glyph" />
      {children ?? labels[status]}
    </span>
  );
});
