import type { ReactNode } from 'react';
import type { ChatLabels } from '../theme/labels/chat';

/** What an app says in its chat. */
export interface AgentChatBranding {
  /** Heads the chat. Plain text also names it for screen readers. */
  title?: ReactNode;
  /** Heads an empty chat. Defaults to the label `chatGreeting`. */
  subtitle?: string;
  /** What the agent can do, shown until the first message. */
  description?: string;
  /** Offered until the first message. Pressing one sends it. */
  examplePrompts?: readonly string[];
  inputPlaceholder?: string;
}

/** The chat's name for a screen reader, which has to be text. */
export function nameOf(branding: AgentChatBranding | undefined, labels: ChatLabels): string {
  return (typeof branding?.title === 'string' && branding.title) || labels.chatTitle;
}
