import { ToolCallView, useAgentChat } from 'toolcards';

export function Conversation() {
  const { messages, inputValue, setInputValue, sendMessage } = useAgentChat();
  const blocks = messages.flatMap((message) => (message.role === 'assistant' ? message.blocks : []));
  return (
    <main>
      {blocks.map((block, index) =>
        block.type === 'text' ? (
          <p key={index}>{block.content}</p>
        ) : (
          block.toolCalls.map((call) => <ToolCallView key={call.id} toolCall={call} />)
        ),
      )}
      <input
        aria-label="Message"
        value={inputValue}
        onChange={(event) => setInputValue(event.target.value)}
      />
      <button onClick={() => void sendMessage(inputValue)}>Send</button>
    </main>
  );
}
