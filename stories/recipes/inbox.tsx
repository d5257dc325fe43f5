'use client';

import { IconDatabase, IconReceiptRefund, IconRocket } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { ToolCallView, ToolCardProvider, useLabels, type ToolCallDisplay } from 'toolcards';
import './inbox.css';

/** A call that your back end has stored, with what it knows of the run. */
export interface InboxCall extends ToolCallDisplay {
  requestedAt: number;
  metadata: { runId: string; runTitle: string; askedBy: string };
}

export interface InboxProps {
  waiting: InboxCall[];
  /** Sends a decision to the call's run, and gives the call once it has ended. */
  decide: (call: InboxCall, decision: { allowed: boolean; reason?: string }) => Promise<InboxCall>;
}

const tools = [
  { name: 'refund_order', displayName: 'Refund order', icon: IconReceiptRefund },
  { name: 'deploy', displayName: 'Deploy', icon: IconRocket, sensitive: ['token'] },
  {
    name: 'drop_table',
    displayName: 'Drop table',
    icon: IconDatabase,
    tone: 'destructive' as const,
    approvalOptions: { reason: true },
  },
];

const TIME = {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
} as const;

// Two runs may give their calls the same id, and a card must never decide the other's.
const keyOf = (call: InboxCall): string => JSON.stringify([call.metadata.runId, call.id]);

export function Inbox({ waiting, decide }: InboxProps): ReactElement {
  // A call that was decided here stays in view with its outcome.
  const [decided, setDecided] = useState<InboxCall[]>([]);
  const calls = new Map([...waiting, ...decided].map((call) => [keyOf(call), call]));
  const shown = Array.from(calls, ([id, call]) => ({ ...call, id })).sort(
    (a, b) => a.requestedAt - b.requestedAt,
  );

  async function send(id: string, allowed: boolean, reason?: string): Promise<void> {
    const outcome = await decide(calls.get(id)!, { allowed, reason });
    setDecided((earlier) => [...earlier, outcome]);
  }

  return (
    <ToolCardProvider
      tools={tools}
      toolCalls={shown}
      onApprove={(id) => send(id, true)}
      onReject={(id, options) => send(id, false, options?.reason)}
    >
      {shown.length === 0 && <p>Nothing is waiting.</p>}
      <ul className="inbox">
        {shown.map((call) => (
          <li key={call.id}>
            <Origin {...call} />
            <ToolCallView toolCall={call} />
          </li>
        ))}
      </ul>
    </ToolCardProvider>
  );
}

function Origin({ metadata, requestedAt }: InboxCall): ReactElement {
  const { locale } = useLabels();
  const when = new Date(requestedAt);
  return (
    <p className="inbox-origin">
      <strong>{metadata.runTitle}</strong>
      <span>
        <bdi>{metadata.askedBy}</bdi> · {/* A server may be in another time zone, so the zone is named. */}
        <time dateTime={when.toISOString()} suppressHydrationWarning>
          {when.toLocaleString(locale, TIME)}
        </time>
      </span>
    </p>
  );
}
