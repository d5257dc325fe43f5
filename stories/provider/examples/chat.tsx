import type { FormEvent, ReactElement } from 'react';
import { ToolCallView, useAgentChat, type ContentBlock } from 'toolcards';
import './chat.css';

/** A whole chat. Put it anywhere under an `AgentProvider`. */
export function Chat(): ReactElement {
  return (
    <div className="chat">
      <Messages />
      <Composer />
    </div>
  );
}

export function Messages(): ReactElement {
  const { messages } = useAgentChat();
  return (
    <div className="chat-messages">
      {messages.map((message) => {
        if (message.role === 'user') {
          return (
            <p key={message.id} className="chat-user" dir="auto">
              {message.content}
            </p>
          );
        }
        if (message.isError) {
          return (
            <p key={message.id} className="chat-error" role="alert" dir="auto">
              {message.content}
            </p>
          );
        }
        return message.blocks.map((block, index) => <Block key={`${message.id}:${index}`} block={block} />);
      })}
    </div>
  );
}

function Block({ block }: { block: ContentBlock }): ReactElement {
  if (block.type === 'text') return <p dir="auto">{block.content}</p>;
  return (
    <>
      {block.toolCalls.map((call) => (
        <ToolCallView key={call.id} toolCall={call} />
      ))}
    </>
  );
}

function Composer(): ReactElement {
  const { inputValue, setInputValue, sendMessage, isStreaming, stopGeneration, resetConversation } =
    useAgentChat();

  function submit(event: FormEvent): void {
    event.preventDefault();
    void sendMessage(inputValue);
  }

  return (
    <form className="chat-composer" onSubmit={submit}>
      <input
        aria-label="Message"
        placeholder="Ask anything"
        value={inputValue}
        onChange={(event) => setInputValue(event.target.value)}
      />
      <button type="button" onClick={isStreaming ? stopGeneration : resetConversation}>
        {isStreaming ? 'Stop' : 'New chat'}
      </button>
      <button type="submit">Send</button>
    </form>
  );
}
