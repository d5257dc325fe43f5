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

type Transitions = Readonly<Record<ToolCallStatus, readonly ToolCallStatus[]>>;

/** Which status may follow which. Only a retry leaves `error` or `stopped`. */
export const TRANSITIONS: Transitions = {
  pending: ['approval_requested', 'executing', 'error', 'denied', 'stopped'],
  approval_requested: ['executing', 'denied', 'stopped', 'error'],
  executing: ['completed', 'error', 'stopped'],
  completed: [],
  error: ['approval_requested', 'executing'],
  denied: [],
  stopped: ['approval_requested', 'executing'],
};

/** Further moves for a server's call: some protocols ask only after announcing it. */
export const SERVER_TRANSITIONS: Partial<Transitions> = {
  executing: ['approval_requested', 'denied'],
};

export function canTransition(from: ToolCallStatus, to: ToolCallStatus, onServer: boolean): boolean {
  return TRANSITIONS[from].includes(to) || (onServer && (SERVER_TRANSITIONS[from]?.includes(to) ?? false));
}

export function isFinal(status: ToolCallStatus): boolean {
  return status !== 'pending' && status !== 'approval_requested' && status !== 'executing';
}
