/** What an app says in its chat. All of it is plain text. */
export interface AgentChatBranding {
  /** Heads the chat and names it for screen readers. */
  title?: string;
  /** A line under the title. */
  subtitle?: string;
  /** What the agent can do, shown until the first message. */
  description?: string;
  /** Offered until the first message. Pressing one sends it. */
  examplePrompts?: readonly string[];
  inputPlaceholder?: string;
}
