import { useEffect, type ReactElement } from 'react';
import { AgentChat, AgentProvider, useAgentChat } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { PROMPT, script } from './script';
import { serverTools, tools } from './tools';

const transport = scriptedTransport(script, { delayMs: 15 });

export function Incident(): ReactElement {
  return (
    <AgentProvider transport={transport} tools={tools} builtinToolMeta={serverTools}>
      <div style={{ height: 860, border: '1px solid var(--page-border)', borderRadius: 14 }}>
        <AgentChat branding={{ title: 'Ops copilot', examplePrompts: [PROMPT] }} />
      </div>
      <AskAtOnce />
    </AgentProvider>
  );
}

function AskAtOnce(): null {
  const { sendMessage } = useAgentChat();
  useEffect(() => void sendMessage(PROMPT), [sendMessage]);
  return null;
}
