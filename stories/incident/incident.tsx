import { useEffect, useState, type ReactElement } from 'react';
import { AgentPanel, AgentProvider, useAgentChat } from 'toolcards';
import { memoryThreads } from '../chat/threads/memory-threads';
import { latencyScreenshot } from './chart';
import { Dashboard } from './dashboard';
import { model, PROMPT } from './script';
import { serverTools, tools } from './tools';

export function Incident(): ReactElement {
  const [threads] = useState(() => memoryThreads());
  const [isOpen, setIsOpen] = useState(true);
  return (
    <AgentProvider transport={model} tools={tools} builtinToolMeta={serverTools} threads={threads}>
      <Dashboard isCopilotOpen={isOpen} onCopilot={() => setIsOpen(!isOpen)}>
        <AgentPanel
          open={isOpen}
          onClose={() => setIsOpen(false)}
          width={420}
          attachments
          branding={{ title: 'Ops copilot', examplePrompts: [PROMPT] }}
        />
      </Dashboard>
      <AskAtOnce />
    </AgentProvider>
  );
}

function AskAtOnce(): null {
  const { sendMessage } = useAgentChat();
  useEffect(() => void sendMessage(PROMPT, { files: [latencyScreenshot()] }), [sendMessage]);
  return null;
}
