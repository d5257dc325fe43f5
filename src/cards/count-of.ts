import type { ToolCallDisplay } from '../core/call/display';
import { formatPlural } from '../theme/format';
import type { CardLabels } from '../theme/labels/card';
import { statusCounts } from './status-counts';

/** What the header says in place of a duration: how many sources or sub-calls there are. */
export function countOf(
  { status, sources, subCalls = [] }: ToolCallDisplay,
  labels: CardLabels,
): string | undefined {
  // A call that is done folds its rows away, and its green status would hide those that came to nothing.
  const unfinished = status === 'completed' ? subCalls.filter((call) => call.status !== 'completed') : [];
  const counts = sources?.length ? [formatPlural(labels.sourceCount, sources.length, labels.locale)] : [];
  // Right after the sources, "1 failed" would read as a source that failed.
  if (unfinished.length > 0 || (subCalls.length > 0 && counts.length === 0))
    counts.push(formatPlural(labels.subCallCount, subCalls.length, labels.locale));
  counts.push(...statusCounts(unfinished, labels).map(({ text }) => text));
  return counts.join(' · ') || undefined;
}
