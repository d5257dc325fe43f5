import type { ToolCallDisplay } from '../../core/call/display';
import { callSecrets } from '../../core/call/mask-call';
import { hasValidArguments } from '../../core/call/predicates';
import { formatLabel } from '../../theme/format';
import type { GroupLabels } from '../../theme/labels/group';
import { attempt, masked } from '../summarize';
import type { ToolDisplayMeta } from '../tool-meta';

/** "Read logs ×3, Run query", or each tool's own `groupTitle`, in the order in which the tools were first called. */
export function wordTools(
  calls: readonly ToolCallDisplay[],
  toolOf: (call: ToolCallDisplay) => ToolDisplayMeta,
  { toolRepeats, toolSeparator, locale }: GroupLabels,
): string {
  const nameOf = (call: ToolCallDisplay): string => toolOf(call).displayName || call.displayName || call.name;
  const byTool = new Map<string, ToolCallDisplay[]>();
  for (const call of calls) {
    // Two tools may share a display name, and a `groupTitle` knows only its own tool's arguments.
    const key = toolOf(call).groupTitle ? `\n${call.name}` : nameOf(call);
    if (!byTool.get(key)?.push(call)) byTool.set(key, [call]);
  }
  return [...byTool.values()]
    .map((own, index) => {
      const first = own[0] as ToolCallDisplay;
      const name = nameOf(first);
      const { groupTitle, sensitive } = toolOf(first);
      const toolCalls = (): ToolCallDisplay[] =>
        own.map((call) => masked(call, callSecrets(call, sensitive)) as ToolCallDisplay);
      const title =
        groupTitle &&
        own.every(hasValidArguments) &&
        attempt(() => groupTitle({ toolCalls: toolCalls(), isFirst: index === 0 }));
      return title || (own.length > 1 ? formatLabel(toolRepeats, { name, count: own.length }, locale) : name);
    })
    .join(toolSeparator);
}
