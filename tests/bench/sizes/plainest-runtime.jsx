import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { AgentProvider, ToolCallView, useAgentChat } from 'toolcards';
import { aiSdkTransport } from 'toolcards/transports';

/** One call that the server runs, and an answer. */
const EVENTS = [
  { type: 'start-step' },
  { type: 'tool-input-available', toolCallId: '1', toolName: 'search', input: { query: 'late' } },
  { type: 'tool-output-available', toolCallId: '1', output: { found: 3 } },
  { type: 'finish-step' },
  { type: 'start-step' },
  { type: 'text-start', id: 'text' },
  { type: 'text-delta', id: 'text', delta: 'Three are late.' },
  { type: 'text-end', id: 'text' },
  { type: 'finish-step' },
  { type: 'finish' },
];
const body = EVENTS.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
const transport = aiSdkTransport({
  api: '/chat',
  fetch: async () => new Response(body, { headers: { 'content-type': 'text/event-stream' } }),
});

function Calls() {
  const { messages, sendMessage } = useAgentChat();
  useEffect(() => void sendMessage('Which orders are late?'), [sendMessage]);
  return messages
    .flatMap((message) => message.blocks ?? [])
    .flatMap((block) => block.toolCalls ?? [])
    .map((call) => <ToolCallView key={call.id} toolCall={call} />);
}

createRoot(document.body.appendChild(document.createElement('main'))).render(
  <AgentProvider transport={transport}>
    <Calls />
  </AgentProvider>,
);
