'use client';

import { useContext, useSyncExternalStore, type ReactElement } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { formatLabel, formatPlural } from '../../theme/format';
import { GROUP_LABELS } from '../../theme/labels/group';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { CardHostContext } from '../card-host';
import { BulkButton } from './bulk-button';
import type { BulkRegistry } from './bulk-registry';
import { getCoverage } from './coverage';
import { decideInBulk } from './decide-in-bulk';

interface GroupApprovalProps {
  /** The waiting calls that the person can see. */
  waiting: readonly ToolCallDisplay[];
  registry: BulkRegistry;
  busy: boolean;
  /** Told which calls have a decision on its way, and then that none has. */
  onSending: (ids: readonly string[]) => void;
}

/** Allow all and Deny all, with words that count what each would decide. */
export function GroupApproval({
  waiting,
  registry,
  busy,
  onSending,
}: GroupApprovalProps): ReactElement | null {
  const labels = useLabelsOf(GROUP_LABELS);
  const host = useContext(CardHostContext);
  // As text, the snapshot is equal for as long as the same calls are covered.
  const read = (): string => {
    const { allow, deny, singly } = getCoverage(waiting, registry, host);
    return JSON.stringify([[...allow.keys()], [...deny.keys()], singly]);
  };
  // Cards register only in a browser, so a server draws no buttons.
  const readOnServer = (): string => '[[],[],0]';
  useSyncExternalStore(host.subscribeToMeta, read, readOnServer);
  const snapshot = useSyncExternalStore(registry.subscribe, read, readOnServer);
  const [allow, deny, singly] = JSON.parse(snapshot) as [string[], string[], number];
  if (allow.length + deny.length === 0) return null;

  const decide = (choice: 'allow' | 'deny', pressed: readonly string[]): void => {
    const covered = [...getCoverage(waiting, registry, host)[choice]].filter(([id]) => pressed.includes(id));
    const unfinished = decideInBulk(covered, host);
    if (unfinished.length === 0) return;
    onSending(covered.map(([id]) => id));
    void Promise.allSettled(unfinished)
      .then(() => onSending([]))
      // A handler's failure must still reach the console.
      .then(() => Promise.all(unfinished));
  };
  const words = (ids: string[], all: string, some: string): string =>
    formatLabel(
      ids.length === waiting.length ? all : some,
      { count: ids.length, total: waiting.length },
      labels.locale,
    );

  return (
    <div className="tc-group-approval">
      {singly > 0 && (
        <div className="tc-approval-lead">{formatPlural(labels.allowSingly, singly, labels.locale)}</div>
      )}
      <div className="tc-approval-actions">
        {deny.length > 0 && (
          <BulkButton choice="deny" ids={deny} busy={busy} onPress={(ids) => decide('deny', ids)}>
            {words(deny, labels.denyAll, labels.denySome)}
          </BulkButton>
        )}
        {allow.length > 0 && (
          <BulkButton choice="allow" ids={allow} busy={busy} onPress={(ids) => decide('allow', ids)}>
            {words(allow, labels.allowAll, labels.allowSome)}
          </BulkButton>
        )}
      </div>
    </div>
  );
}
