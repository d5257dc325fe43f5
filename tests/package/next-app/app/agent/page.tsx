'use client';

import { AgentChat, AgentProvider } from 'toolcards';
import { aiSdkTransport } from 'toolcards/transports';

const transport = aiSdkTransport({ api: '/api/agent' });
const names = { resize_pool: { displayName: 'Resize pool' }, deploy: { displayName: 'Deploy' } };

export default function Page() {
  return (
    <AgentProvider transport={transport} builtinToolMeta={names}>
      <main className="h-160">
        <AgentChat />
      </main>
    </AgentProvider>
  );
}
