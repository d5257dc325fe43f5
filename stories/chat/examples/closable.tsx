import { useState, type ReactElement } from 'react';
import { AgentChat, useAgentChat } from 'toolcards';

export function Assistant(): ReactElement {
  const [isOpen, setIsOpen] = useState(true);
  const { sendMessage } = useAgentChat();
  if (!isOpen) return <button onClick={() => setIsOpen(true)}>Open the chat</button>;

  const help = (
    <button
      className="tc-button"
      data-variant="ghost"
      data-size="small"
      onClick={() => void sendMessage('Help')}
    >
      Help
    </button>
  );
  return <AgentChat headerActions={help} onClose={() => setIsOpen(false)} maxContentWidth={420} />;
}
