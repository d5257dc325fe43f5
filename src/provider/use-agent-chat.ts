'use client';

import { useContext, useSyncExternalStore } from 'react';
import type { ConversationMessage } from '../core/conversation/messages';
import { BindingContext, missingProvider } from './binding';
import type { ChatActions } from './chat-actions';

export interface UseAgentChatResult extends ChatActions {
  messages: ConversationMessage[];
  /** True for a whole turn, approvals included. */
  isStreaming: boolean;
  /** `null` until the first message. */
  threadId: string | null;
  /** The draft. Sending it empties it. */
  inputValue: string;
  setInputValue: (value: string) => void;
}

function useStore<Value>(subscribe: (listener: () => void) => () => void, read: () => Value): Value {
  return useSyncExternalStore(subscribe, read, read);
}

/** The conversation, and the actions on it, which keep their identity. */
export function useAgentChat(): UseAgentChatResult {
  const { agent, actions, composer } = useContext(BindingContext) ?? missingProvider('useAgentChat');
  return {
    messages: useStore(agent.subscribe, agent.getMessages),
    isStreaming: useStore(agent.subscribe, agent.getIsStreaming),
    threadId: useStore(agent.subscribe, agent.getThreadId),
    inputValue: useStore(composer.subscribe, composer.getValue),
    setInputValue: composer.setValue,
    ...actions,
  };
}
