import type { ReactElement, ReactNode } from 'react';
import { AgentProvider, type Transport } from 'toolcards';

export function PlainAgent({
  transport,
  children,
}: {
  transport: Transport;
  children: ReactNode;
}): ReactElement {
  return <AgentProvider transport={transport}>{children}</AgentProvider>;
}
