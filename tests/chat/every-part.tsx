import { useEffect, useRef } from 'react';
import { AgentChat, AgentProvider, useAgentChat } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';

function ScrolledUp() {
  const { sendMessage } = useAgentChat();
  const chat = useRef<HTMLElement>(null);
  useEffect(() => {
    const files = [new File(['Notes'], 'notes.txt')];
    void sendMessage('First', { files }).then(() => sendMessage('Second'));
    const timer = setInterval(() => {
      const log = chat.current.querySelector('[role=log]');
      log.dispatchEvent(new WheelEvent('wheel', { deltaY: -1 }));
      log.scrollTop = 0;
    }, 50);
    return () => clearInterval(timer);
  }, [sendMessage]);
  return <AgentChat ref={chat} style={{ height: 200 }} />;
}

function Stopped() {
  const { sendMessage, stopGeneration } = useAgentChat();
  useEffect(() => {
    void sendMessage('First');
    stopGeneration();
  }, [sendMessage, stopGeneration]);
  return <AgentChat />;
}

/** Three chats that between them soon show every part. */
export function EveryChatPart() {
  const transport = scriptedTransport([
    { reasoning: 'Hm.', text: `~~~\n${'code\n'.repeat(20)}~~~\n\n### Tasks\n\n- [x] Done` },
    () => new Promise<never>(() => {}),
  ]);
  return (
    <>
      <AgentProvider transport={transport}>
        <AgentChat branding={{ examplePrompts: ['Hello'] }} />
      </AgentProvider>
      <AgentProvider transport={transport}>
        <ScrolledUp />
      </AgentProvider>
      <AgentProvider transport={transport}>
        <Stopped />
      </AgentProvider>
    </>
  );
}
