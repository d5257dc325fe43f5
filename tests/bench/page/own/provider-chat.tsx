import { useEffect } from 'react';
import { AgentProvider, useAgentChat, type AgentProviderProps, type UseAgentChatResult } from 'toolcards';
import type { Chat } from '../contender';

/** An `AgentProvider` to which a scenario can send messages. */
export function providerChat({ children, ...props }: AgentProviderProps): Chat {
  let send: UseAgentChatResult['sendMessage'];
  function Sender(): null {
    const { sendMessage } = useAgentChat();
    useEffect(() => void (send = sendMessage), [sendMessage]);
    return null;
  }
  return {
    app: (
      <AgentProvider {...props}>
        {children}
        <Sender />
      </AgentProvider>
    ),
    send: (text) => void send(text),
  };
}
