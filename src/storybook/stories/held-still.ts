import type { ToolCallDisplay } from '../../core/call/display';
import { isFinal } from '../../core/call/status';

/**
 * A call without the times that differ from one run to the next. One that is open has no clock. With
 * `timed`, one that has ended takes its running time from there.
 */
export function heldStill(
  call: ToolCallDisplay,
  timed?: Pick<ToolCallDisplay, 'durationMs' | 'subCalls'>,
): ToolCallDisplay {
  const subCalls = call.subCalls?.map((each, at) => heldStill(each, timed && (timed.subCalls?.[at] ?? {})));
  if (call.status === 'executing') return { ...call, subCalls, startedAt: undefined };
  const hasTime = isFinal(call.status) && call.durationMs !== undefined;
  return { ...call, subCalls, ...(timed && hasTime && { durationMs: timed.durationMs }) };
}
