/** The words of `AgentChat`. */
export interface ChatLabels {
  /** The header's title where `branding` gives none. */
  chatTitle: string;
  /** Heads an empty chat. */
  chatGreeting: string;
  newChat: string;
  /** Names the list of example prompts. */
  examplePrompts: string;
  /** Names the scrolling list of messages. */
  conversation: string;
  /** Tell a screen reader whose message it has reached. */
  userMessage: string;
  assistantMessage: string;
  /** Names the box that a message is typed in. */
  messageInput: string;
  /** Its placeholder where `branding` gives none. */
  messagePlaceholder: string;
  send: string;
  stop: string;
  /** Repeats a failed request. */
  tryAgain: string;
  scrollToLatest: string;
  /** Name the parts of an answer that can scroll sideways. */
  codeBlock: string;
  table: string;
}

// Only the chat imports these, so an app without it ships none of them.
export const defaultChatLabels: ChatLabels = {
  chatTitle: 'Assistant',
  chatGreeting: 'How can I help?',
  newChat: 'New chat',
  examplePrompts: 'Example prompts',
  conversation: 'Conversation',
  userMessage: 'You',
  assistantMessage: 'Assistant',
  messageInput: 'Message',
  messagePlaceholder: 'Ask anything',
  send: 'Send',
  stop: 'Stop',
  tryAgain: 'Try again',
  scrollToLatest: 'Scroll to the latest message',
  codeBlock: 'Code',
  table: 'Table',
};
