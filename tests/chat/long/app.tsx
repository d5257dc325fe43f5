import { AgentChat, AgentProvider } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { savedOf } from './saved';

export function SavedChat({ messages }) {
  return (
    <AgentProvider transport={scriptedTransport([])} initialConversation={savedOf(messages)}>
      <div style={{ width: 320, height: 400 }}>
        <AgentChat />
      </div>
    </AgentProvider>
  );
}
