import { IconTrash, IconUserPlus } from '@tabler/icons-react';
import type { ToolCallDisplay, ToolCallStatus, ToolDisplayMeta } from 'toolcards';

/** One tool, and what it takes to show a call of it in any status. */
export interface Sample {
  display: Pick<ToolDisplayMeta, 'displayName' | 'icon' | 'tone'>;
  name: string;
  args: Record<string, unknown>;
  result: unknown;
  error: string;
  denialReason: string;
}

export const invite: Sample = {
  display: { displayName: 'Invite members', icon: IconUserPlus },
  name: 'invite_members',
  args: { team: 'Ops', role: 'guest' },
  result: { invited: 3 },
  error: 'The mail service is down.',
  denialReason: 'Wait until Monday.',
};

export const remove: Sample = {
  display: { displayName: 'Delete invoices', icon: IconTrash, tone: 'destructive' },
  name: 'delete_invoices',
  args: { quarter: '2026-Q3', cascade: true },
  result: { deleted: 3 },
  error: 'The ledger is locked.',
  denialReason: 'Archive them instead.',
};

export function callIn(status: ToolCallStatus, sample: Sample): ToolCallDisplay {
  const { name, args, result, error, denialReason } = sample;
  const fields: Record<ToolCallStatus, Partial<ToolCallDisplay>> = {
    pending: { arguments: {} },
    approval_requested: {},
    executing: { progress: { value: 2, total: 3 } },
    completed: { result, durationMs: 320 },
    error: { error, canRetry: true },
    denied: { denialReason },
    stopped: { canRetry: true },
  };
  return { id: 'call_1', name, status, arguments: args, ...fields[status] };
}
