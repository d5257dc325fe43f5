import { TOOL_CALL_STATUSES, type ToolCallStatus } from 'toolcards';
import { isFinal } from '../../../src/core/call/status';
import { SERVER_TRANSITIONS, TRANSITIONS } from './transitions';

export interface Edge {
  from: ToolCallStatus;
  to: ToolCallStatus;
  kind: 'move' | 'retry' | 'server';
}

export const EDGES: Edge[] = TOOL_CALL_STATUSES.flatMap((from) => [
  ...TRANSITIONS[from].map((to): Edge => ({ from, to, kind: isFinal(from) ? 'retry' : 'move' })),
  ...(SERVER_TRANSITIONS[from] ?? []).map((to): Edge => ({ from, to, kind: 'server' })),
]);

export const CAUSES: Record<ToolCallStatus, Partial<Record<ToolCallStatus, string>>> = {
  pending: {
    approval_requested: 'The tool asks first',
    executing: 'It needs no approval',
    error: 'Bad arguments, or no such tool',
    denied: 'The server reports a denial',
    stopped: 'The response is cut short',
  },
  approval_requested: {
    executing: 'The person allows it',
    denied: 'The person denies it',
    stopped: 'The turn is stopped',
    error: 'Its tool is gone',
  },
  executing: {
    completed: 'It returns a result',
    error: 'It throws or times out',
    stopped: 'It is cancelled',
    approval_requested: 'The server asks late',
    denied: 'The server reports a denial',
  },
  completed: {},
  error: { approval_requested: 'A retry asks again', executing: 'A retry needs no approval' },
  denied: {},
  stopped: { approval_requested: 'A retry asks again', executing: 'A retry needs no approval' },
};
