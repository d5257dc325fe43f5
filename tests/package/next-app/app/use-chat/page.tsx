'use client';

import { useChat } from '@ai-sdk/react';
import { DefaultChatTransport, lastAssistantMessageIsCompleteWithApprovalResponses as isDecided } from 'ai';
import { AgentTranscript, ToolCardProvider, useChatHandlers } from 'toolcards';
import { messagesFromUIMessages } from 'toolcards/transports';

const transport = new DefaultChatTransport({ api: '/api/use-chat' });
const tools = [{ name: 'run_command', displayName: 'Run command' }];

export default function Page() {
  const chat = useChat({ transport, sendAutomaticallyWhen: isDecided });
  return (
    <ToolCardProvider tools={tools} {...useChatHandlers(chat)}>
      <AgentTranscript messages={messagesFromUIMessages(chat.messages, chat)} />
      <form action={(form) => void chat.sendMessage({ text: String(form.get('text')) })}>
        <input name="text" aria-label="Message" />
        <button>Send</button>
      </form>
    </ToolCardProvider>
  );
}
