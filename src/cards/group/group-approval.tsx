'use client';

import { useContext, type ReactElement } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { formatLabel, formatPlural } from '../../theme/format';
import { useLabels } from '../../theme/labels/use-labels';
import { CardHostContext } from '../card-host';
import { BulkButton } from './bulk-button';
import { readCoverage, useCoverage } from './coverage';
import type { TypedReasons } from './use-typed-reasons';

interface GroupApprovalProps {
  /** The element that has one row for each of `calls`. */
  list: Element | null;
  calls: readonly ToolCallDisplay[];
  readReason: TypedReasons['readReason'];
  busy: boolean;
  /** Told which calls have a decision on its way, and then that none has. */
  onSending: (ids: readonly string[]) => void;
}

/** Allow all and Deny all, with words that count what each would decide. */
export function GroupApproval({
  list,
  calls,
  readReason,
  busy,
  onSending,
}: GroupApprovalProps): ReactElement | null {
  const labels = useLabels();
  const host = useContext(CardHostContext);
  const { waiting, allow, deny, singly } = useCoverage(list, calls);
  if (!list || waiting.length < 2 || allow.length + deny.length === 0) return null;

  const decide = (choice: 'allow' | 'deny', pressed: readonly string[]): void => {
    const ids = readCoverage(list, calls, host)[choice].filter((id) => pressed.includes(id));
    const outcomes = ids.map((id): unknown => {
      const { onApprove, onReject } = host.getHandlers(id) ?? {};
      if (choice === 'allow') return onApprove?.(id);
      const reason = readReason(id, list.children[calls.findIndex((call) => call.id === id)]);
      return reason ? onReject?.(id, { reason }) : onReject?.(id);
    });
    if (!outcomes.some((outcome) => outcome instanceof Promise)) return;
    onSending(ids);
    void Promise.allSettled(outcomes)
      .then(() => onSending([]))
      // A handler's failure must still reach the console.
      .then(() => Promise.all(outcomes));
  };
  const words = (ids: string[], all: string, some: string): string =>
    formatLabel(
      ids.length === waiting.length ? all : some,
      { count: ids.length, total: waiting.length },
      labels.locale,
    );

  return (
    <div className="tc-group-approval">
      {singly.length > 0 && (
        <div className="tc-approval-lead">
          {formatPlural(labels.allowSingly, singly.length, labels.locale)}
        </div>
      )}
      <div className="tc-approval-actions">
        {deny.length > 0 && (
          <BulkButton ids={deny} busy={busy} onPress={(ids) => decide('deny', ids)}>
            {words(deny, labels.denyAll, labels.denySome)}
          </BulkButton>
        )}
        {allow.length > 0 && (
          <BulkButton ids={allow} busy={busy} variant="primary" onPress={(ids) => decide('allow', ids)}>
            {words(allow, labels.allowAll, labels.allowSome)}
          </BulkButton>
        )}
      </div>
    </div>
  );
}
