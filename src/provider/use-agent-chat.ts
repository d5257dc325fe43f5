'use client';

import { useContext, useSyncExternalStore } from 'react';
import type { Agent } from '../core/agent';
import type { ConversationMessage } from '../core/conversation/messages';
import { BindingContext, missingProvider } from './binding';

type ActionName =
  | 'sendMessage'
  | 'approveToolCall'
  | 'rejectToolCall'
  | 'cancelToolCall'
  | 'retryToolCall'
  | 'retryResponse'
  | 'stopGeneration'
  | 'resetConversation'
  | 'exportConversation'
  | 'importConversation';

export interface UseAgentChatResult extends Pick<Agent, ActionName> {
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
  const { agent, composer } = useContext(BindingContext) ?? missingProvider('useAgentChat');
  return {
    messages: useStore(agent.subscribe, agent.getMessages),
    isStreaming: useStore(agent.subscribe, agent.getIsStreaming),
    threadId: useStore(agent.subscribe, agent.getThreadId),
    inputValue: useStore(composer.subscribe, composer.getValue),
    setInputValue: composer.setValue,
    sendMessage: composer.send,
    approveToolCall: agent.approveToolCall,
    rejectToolCall: agent.rejectToolCall,
    cancelToolCall: agent.cancelToolCall,
    retryToolCall: agent.retryToolCall,
    retryResponse: agent.retryResponse,
    stopGeneration: agent.stopGeneration,
    resetConversation: agent.resetConversation,
    exportConversation: agent.exportConversation,
    importConversation: agent.importConversation,
  };
}
