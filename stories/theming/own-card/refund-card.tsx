import type { ReactElement } from 'react';
import { StatusHeader, ToolCallCard, useToolCard, type ToolCallCardProps } from 'toolcards';

function Half(): ReactElement | null {
  const { toolCall, draft, actions } = useToolCard();
  if (toolCall.status !== 'approval_requested' || draft) return null;
  const amount = Number(toolCall.arguments.amount) / 2;
  return <button onClick={() => actions.edit({ amount })}>Refund half</button>;
}

export function RefundCard(props: ToolCallCardProps): ReactElement {
  return <ToolCallCard {...props} header={<StatusHeader actions={<Half />} />} />;
}
