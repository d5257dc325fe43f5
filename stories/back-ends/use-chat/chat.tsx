'use client';

import { useChat } from '@ai-sdk/react';
import { lastAssistantMessageIsCompleteWithApprovalResponses as isDecided } from 'ai';
import { AgentTranscript, ToolCardProvider, useChatHandlers } from 'toolcards';
import { messagesFromUIMessages } from 'toolcards/transports';
import 'toolcards/styles.css';
import { tools } from './tools';

export function Chat() {
  const chat = useChat({ sendAutomaticallyWhen: isDecided });
  return (
    <ToolCardProvider tools={tools} {...useChatHandlers(chat)}>
      <AgentTranscript messages={messagesFromUIMessages(chat.messages, chat)} />
      <button onClick={() => chat.sendMessage({ text: 'Delete invoice inv_2041.' })}>Ask</button>
      <button onClick={chat.stop}>Stop</button>
    </ToolCardProvider>
  );
}
