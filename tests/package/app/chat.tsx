import { AgentProvider } from 'toolcards';
import { aiSdkTransport } from 'toolcards/transports';
import { Conversation } from './conversation';
import { mount } from './mount';
import { tools } from './tools';

mount(
  <AgentProvider
    transport={aiSdkTransport({ api: '/api/chat' })}
    tools={tools}
    context={{ teamId: 'team-7', record: (body: string) => fetch('/api/record', { method: 'POST', body }) }}
    builtinToolMeta={{ search_knowledge_base: { displayName: 'Search docs' } }}
  >
    <Conversation />
  </AgentProvider>,
);
