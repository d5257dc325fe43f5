import type { ComponentType } from 'react';
import type { ConversationMessage } from '../core/conversation/messages';
import type { MarkdownComponents } from '../views/markdown-view/components';
import type { AgentChatBranding } from './branding';
import type { AgentChatHeaderProps } from './header/agent-chat-header';

/** What `components.Message` gets. `AgentMessageBubble` takes the same. */
export interface ChatMessageProps {
  message: ConversationMessage;
  /** Whether this is the answer that is under way. */
  isStreaming: boolean;
}

/** What `components.MessageActions` gets. */
export interface ChatMessageActionsProps {
  /** The answer, which has ended. */
  message: ConversationMessage;
}

/** What `components.Welcome` gets. */
export interface ChatWelcomeProps {
  branding: AgentChatBranding;
  /** Sends a message, as an example prompt does. */
  onSend: (text: string) => void;
}

/** Your own components in place of the chat's. The object and its functions may be written inline. */
export interface AgentChatComponents extends MarkdownComponents {
  /** Draws each message, a failed request included. */
  Message?: ComponentType<ChatMessageProps>;
  /** Draws your own buttons, such as feedback, beside Copy under each answer. */
  MessageActions?: ComponentType<ChatMessageActionsProps>;
  /** Draws the header of an `AgentChat`. */
  Header?: ComponentType<AgentChatHeaderProps>;
  /** Draws a chat that has no message yet. */
  Welcome?: ComponentType<ChatWelcomeProps>;
}
