/** Every status a tool call can have, in the order a call meets them. */
export const TOOL_CALL_STATUSES = [
  'pending',
  'approval_requested',
  'executing',
  'completed',
  'error',
  'denied',
  'stopped',
] as const;

export type ToolCallStatus = (typeof TOOL_CALL_STATUSES)[number];

export function isFinal(status: ToolCallStatus): boolean {
  return status !== 'pending' && status !== 'approval_requested' && status !== 'executing';
}
