import type { ToolCallDisplay } from '../../core/call/display';
import type { BulkEntry } from '../../primitives/approval-bar/bulk-context';
import type { CardHost } from '../card-host';
import type { BulkRegistry } from './bulk-registry';

/** Decides one call, and returns what its handler returned. */
export type Decide = () => unknown;

/** What the bulk buttons would do, by the id of each call that they cover. */
export interface Coverage {
  allow: Map<string, Decide>;
  deny: Map<string, Decide>;
  /** How many calls could be allowed, but not by Allow all. */
  singly: number;
}

export function getCoverage(
  waiting: readonly ToolCallDisplay[],
  registry: BulkRegistry,
  host: CardHost,
): Coverage {
  const coverage: Coverage = { allow: new Map(), deny: new Map(), singly: 0 };
  for (const call of waiting) {
    const { id } = call;
    const entries = registry.getEntries(id);
    if (entries.some((entry) => entry.isSending)) continue;
    const { onApprove, onReject } = host.getHandlers(id) ?? {};
    if (onApprove) {
      const allow = findAllow(call, entries, host, () => onApprove(id));
      if (allow) coverage.allow.set(id, allow);
      else coverage.singly++;
    }
    const reason = entries.find((entry) => entry.reason)?.reason;
    if (onReject) coverage.deny.set(id, () => (reason ? onReject(id, { reason }) : onReject(id)));
  }
  return coverage;
}

function findAllow(
  call: ToolCallDisplay,
  entries: readonly BulkEntry[],
  host: CardHost,
  allowAsSent: Decide,
): Decide | undefined {
  const { tone, approvalOptions } = host.getMeta(call);
  const isDestructive = tone === 'destructive' || call.tone === 'destructive';
  if (isDestructive || approvalOptions?.bulk === false) return undefined;
  if (entries.some((entry) => entry.needsOwnPress)) return undefined;
  const [bar, otherBar] = entries.filter((entry) => entry.allow);
  // A card with two Allow buttons offers a choice, which only the person can make.
  if (bar) return otherBar ? undefined : bar.allow;
  return approvalOptions?.bulk ? allowAsSent : undefined;
}
