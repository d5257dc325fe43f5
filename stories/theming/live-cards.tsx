import { useEffect, useState, type ReactElement } from 'react';
import { ToolCallCard, type ToolCallCardProps, type ToolCallDisplay } from 'toolcards';

const RUN_MS = 1500;

/** A sample card whose buttons move it on, with no runtime behind it. */
function LiveCard({ toolCall, ...props }: ToolCallCardProps): ReactElement {
  const [change, setChange] = useState<Partial<ToolCallDisplay>>();
  const run = (): void => setChange({ status: 'executing', progress: undefined, durationMs: undefined });

  useEffect(() => {
    if (change?.status !== 'executing') return undefined;
    const done = { status: 'completed', result: { ok: true }, durationMs: RUN_MS } as const;
    const timer = setTimeout(() => setChange(done), RUN_MS);
    return () => clearTimeout(timer);
  }, [change]);

  return (
    <ToolCallCard
      {...props}
      toolCall={{ ...toolCall, ...change }}
      onApprove={run}
      onRetry={run}
      onReject={() => setChange({ status: 'denied' })}
      onCancel={() => setChange({ status: 'stopped', startedAt: Date.now(), canRetry: true })}
    />
  );
}

export function LiveCards({ cards }: { cards: ToolCallCardProps[] }): ReactElement {
  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 12, alignContent: 'start' }}>
      {cards.map((card) => (
        <LiveCard key={card.toolCall.id} {...card} />
      ))}
    </div>
  );
}
