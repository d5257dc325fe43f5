import { AgentPanel, AgentProvider, indexedDbThreads } from 'toolcards';
import { aiSdkTransport } from 'toolcards/transports';
import { mount } from './mount';
import { tools } from './tools';

mount(
  <AgentProvider
    transport={aiSdkTransport({ api: '/api/chat' })}
    tools={tools}
    context={{ teamId: 'team-7', record: (body: string) => fetch('/api/record', { method: 'POST', body }) }}
    threads={indexedDbThreads('app')}
  >
    <AgentPanel open onClose={() => {}} attachments />
  </AgentProvider>,
);
