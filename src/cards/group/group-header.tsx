'use client';

import type { ReactElement } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { callSecrets, realCall } from '../../core/call/mask-call';
import { isFinal, type ToolCallStatus } from '../../core/call/status';
import { MarkedText } from '../../primitives/exact-text/marked-text';
import { IconSlot } from '../../primitives/icon-slot/icon-slot';
import { ChevronGlyph } from '../../primitives/icons';
import { StatusBadge } from '../../primitives/status-badge/status-badge';
import { ElapsedTime } from '../../primitives/status-header/elapsed-time';
import { formatDuration, formatLabel, formatPlural } from '../../theme/format';
import { GROUP_LABELS } from '../../theme/labels/group';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { useToolMeta } from '../card-host';
import { statusCounts } from '../status-counts';
import { summarize } from '../summarize';
import type { Run } from './runs';
import { useToolFacts } from './use-tool-facts';
import { clockStart, workingTime } from './working-time';

/** The header has room for one status, and shows the first of these that occurs. */
const MOST_PRESSING: ToolCallStatus[] = ['executing', 'pending', 'error', 'stopped', 'denied', 'completed'];

interface GroupHeaderProps {
  calls: Run;
  /** The calls whose rows are folded away. */
  folded: Run;
  open: boolean;
  /** The app draws the cards, and may mask more in them than the header knows of. */
  appDraws: boolean;
  onToggle: () => void;
}

/** One line for a run of calls: their tools, the call that is running, the time and a status. */
export function GroupHeader({ calls, folded, open, appDraws, onToggle }: GroupHeaderProps): ReactElement {
  const labels = useLabelsOf(GROUP_LABELS);
  const { locale } = labels;
  const running =
    folded.findLast(({ status }) => status === 'executing') ??
    folded.findLast(({ status }) => !isFinal(status));
  const shownStatus = MOST_PRESSING.find((status) => calls.some((call) => call.status === status));
  const since = clockStart(calls);
  const workedMs = workingTime(calls);

  return (
    <button
      type="button"
      className="tc-scope tc-header tc-group-header"
      aria-expanded={open}
      data-state={open ? 'open' : 'closed'}
      data-rows={folded.length < calls.length ? '' : undefined}
      onClick={onToggle}
    >
      <span className="tc-group-text">
        <span className="tc-group-spoken">{formatPlural(labels.toolCallCount, calls.length, locale)}</span>
        <ToolNames calls={calls} />
        {running && <RunningCall call={running} hasSummary={!appDraws} />}
      </span>
      {since !== undefined ? (
        <ElapsedTime since={since} locale={locale} />
      ) : (
        workedMs !== undefined && <bdi className="tc-header-detail">{formatDuration(workedMs, locale)}</bdi>
      )}
      {statusCounts(calls, labels).map(({ status, text }) => (
        <StatusBadge
          key={status}
          status={status}
          className={status === shownStatus ? undefined : 'tc-group-spoken'}
        >
          <bdi className={status === 'completed' || !isFinal(status) ? 'tc-group-spoken' : undefined}>
            {text}
          </bdi>
        </StatusBadge>
      ))}
      <ChevronGlyph className="tc-glyph tc-chevron" />
    </button>
  );
}

/** "Read logs ×3, Run query", in the order in which each tool was first called. */
function ToolNames({ calls }: { calls: Run }): ReactElement {
  const { toolRepeats, toolSeparator, locale } = useLabelsOf(GROUP_LABELS);
  const counts = new Map<string, number>();
  for (const { title } of useToolFacts(calls)) counts.set(title, (counts.get(title) ?? 0) + 1);
  const text = [...counts]
    .map(([name, count]) => (count > 1 ? formatLabel(toolRepeats, { name, count }, locale) : name))
    .join(toolSeparator);
  return (
    // The key gives changed names a fresh element, since a browser may have translated the text.
    <bdi key={text} className="tc-title">
      <MarkedText prose>{text}</MarkedText>
    </bdi>
  );
}

function RunningCall({ call, hasSummary }: { call: ToolCallDisplay; hasSummary: boolean }): ReactElement {
  const { displayName, icon, summary, sensitive } = useToolMeta(call);
  const secrets = callSecrets(call, sensitive);
  const about = hasSummary && summarize(realCall(call), summary, secrets);
  const text = secrets.mask([displayName || call.name, about].filter(Boolean).join(' · '));
  return (
    // Screen readers repeat a focused button's name whenever it changes, and the announcer has told them.
    <span className="tc-group-icons" aria-hidden>
      <span className="tc-group-icon">
        <IconSlot icon={icon} />
      </span>
      <bdi key={text} className="tc-summary" translate="no">
        <MarkedText>{text}</MarkedText>
      </bdi>
    </span>
  );
}
