import { AgentProvider, createToolHelper } from 'toolcards';
import { aiSdkTransport } from 'toolcards/transports';
import { Conversation } from './conversation';
import { mount } from './mount';

const shout = createToolHelper()({
  name: 'shout',
  description: 'Repeats a text in capitals',
  parameters: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
  execute: ({ text }) => String(text).toUpperCase(),
});

mount(
  <AgentProvider transport={aiSdkTransport({ api: '/api/chat' })} tools={[shout]}>
    <Conversation />
  </AgentProvider>,
);
