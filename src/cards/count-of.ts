import type { ToolCallDisplay } from '../core/call/display';
import { formatPlural } from '../theme/format';
import type { Labels } from '../theme/labels/labels';
import { statusCounts } from './status-counts';

/** What the header says in place of a duration: how many sources or sub-calls there are. */
export function countOf(
  { status, sources, subCalls = [] }: ToolCallDisplay,
  labels: Labels,
): string | undefined {
  const total = sources?.length
    ? formatPlural(labels.sourceCount, sources.length, labels.locale)
    : subCalls.length > 0 && formatPlural(labels.subCallCount, subCalls.length, labels.locale);
  if (!total) return undefined;
  // A call that is done folds its rows away, and its green status would hide those that came to nothing.
  const unfinished = status === 'completed' ? subCalls.filter((call) => call.status !== 'completed') : [];
  return [total, ...statusCounts(unfinished, labels).map(({ text }) => text)].join(' · ');
}
