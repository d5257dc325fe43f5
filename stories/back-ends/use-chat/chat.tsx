'use client';

import { useChat } from '@ai-sdk/react';
import { isToolUIPart, lastAssistantMessageIsCompleteWithApprovalResponses } from 'ai';
import 'toolcards/styles.css';
import { ToolPart } from './tool-part';

export function Chat() {
  const chat = useChat({ sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses });
  return (
    <>
      {chat.messages.map((message) => (
        <div key={message.id}>
          {message.parts.map((part, index) => {
            if (isToolUIPart(part)) return <ToolPart key={index} part={part} chat={chat} />;
            return part.type === 'text' && <p key={index}>{part.text}</p>;
          })}
        </div>
      ))}
      {chat.error && <p role="alert">{chat.error.message}</p>}
      <button onClick={() => chat.sendMessage({ text: 'Delete invoice inv_2041.' })}>Ask</button>
      <button onClick={chat.stop}>Stop</button>
    </>
  );
}
