import type { ToolCallDisplay } from '../../core/call/display';

/** A call whose clock does not tick, so that its screenshot repeats. */
export function heldStill(call: ToolCallDisplay): ToolCallDisplay {
  const subCalls = call.subCalls?.map(heldStill);
  return { ...call, subCalls, ...(call.status === 'executing' && { startedAt: undefined }) };
}
