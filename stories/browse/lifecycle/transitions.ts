import type { ToolCallStatus } from 'toolcards';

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
