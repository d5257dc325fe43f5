'use client';

import { Collapsible } from 'radix-ui';
import type { ReactElement } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { isFinal } from '../../core/call/status';
import { IconSlot } from '../../primitives/icon-slot/icon-slot';
import { IconChevronDown } from '../../primitives/icons';
import { StatusBadge } from '../../primitives/status-badge/status-badge';
import { formatDuration, formatPlural } from '../../theme/format';
import { useLabels } from '../../theme/labels/use-labels';
import { useToolMeta } from '../card-host';
import { statusCounts } from '../status-counts';

const MAX_ICONS = 3;

interface GroupHeaderProps {
  calls: readonly ToolCallDisplay[];
  titleId: string;
  listId: string;
}

/** The summary row: the tools' icons, how many calls, how long they took, and a count per status. */
export function GroupHeader({ calls, titleId, listId }: GroupHeaderProps): ReactElement {
  const labels = useLabels();
  const onePerTool = [...new Map(calls.map((call) => [call.name, call])).values()];
  // The calls of a step run side by side, so the step took as long as its slowest.
  const longestMs = Math.max(...calls.map((call) => call.durationMs ?? -1));

  return (
    <Collapsible.Trigger className="tc-scope tc-header tc-group-header" aria-controls={listId}>
      <span className="tc-group-icons">
        {onePerTool.slice(0, MAX_ICONS).map((call) => (
          <ToolIcon key={call.name} call={call} />
        ))}
      </span>
      <span className="tc-group-text">
        <bdi className="tc-title" id={titleId}>
          {formatPlural(labels.toolCallCount, calls.length, labels.locale)}
        </bdi>
        {longestMs >= 0 && calls.every((call) => isFinal(call.status)) && (
          <span className="tc-header-detail">{formatDuration(longestMs, labels.locale)}</span>
        )}
        {statusCounts(calls, labels).map(({ status, text }) => (
          <StatusBadge key={status} status={status}>
            {text}
          </StatusBadge>
        ))}
      </span>
      <IconChevronDown className="tc-glyph tc-chevron" />
    </Collapsible.Trigger>
  );
}

function ToolIcon({ call }: { call: ToolCallDisplay }): ReactElement {
  const { icon, iconColor } = useToolMeta(call);
  return (
    <span className="tc-group-icon">
      <IconSlot icon={icon} color={iconColor} />
    </span>
  );
}
