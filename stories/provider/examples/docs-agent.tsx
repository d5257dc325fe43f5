import { IconSearch } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { AgentProvider, type Transport } from 'toolcards';

export function DocsAgent({
  transport,
  children,
}: {
  transport: Transport;
  children: ReactNode;
}): ReactElement {
  return (
    <AgentProvider
      transport={transport}
      builtinToolMeta={{
        search_knowledge_base: { displayName: 'Search docs', icon: IconSearch, iconColor: '#38bdf8' },
      }}
    >
      {children}
    </AgentProvider>
  );
}
