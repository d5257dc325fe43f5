import { renderToString } from 'react-dom/server';
import { AgentChat, AgentProvider } from 'toolcards';
import { Agent } from 'toolcards/core';
import { scriptedTransport } from 'toolcards/transports';
import { expect, test } from 'vitest';

test('a saved conversation renders on the server, Markdown and all', async () => {
  const transport = scriptedTransport(['It is **done**.']);
  const agent = new Agent({ transport });
  await agent.sendMessage('Hello');
  const html = renderToString(
    <AgentProvider transport={transport} initialConversation={agent.exportConversation()}>
      <AgentChat />
    </AgentProvider>,
  );
  expect(html).toContain('<strong><span>done</span></strong>');
});

test('without a provider it names what is missing', () => {
  expect(() => renderToString(<AgentChat />)).toThrow('<AgentChat> needs an <AgentProvider>');
});
