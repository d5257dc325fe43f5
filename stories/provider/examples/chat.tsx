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
      <button type="button" onClick={resetConversation}>
        New chat
      </button>
      {/* Stop gives way to Send, and neither takes the second half of a double click on the other. */}
      {isStreaming ? (
        <button
          key="stop"
          type="button"
          className="chat-action"
          onClick={(event) => event.detail < 2 && stopGeneration()}
        >
          Stop
        </button>
      ) : (
        <button
          key="send"
          type="submit"
          className="chat-action"
          disabled={!inputValue.trim()}
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          Send
        </button>
      )}
    </form>
  );
}
