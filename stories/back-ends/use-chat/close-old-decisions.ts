import { isToolUIPart, type UIMessage } from 'ai';

/** Gives a result to each call that was allowed or denied before the last message, and never got one. */
export function closeOldDecisions(messages: UIMessage[]): UIMessage[] {
  return messages.map((message) => ({
    ...message,
    parts: message.parts.map((part) => {
      if (message === messages.at(-1) || !isToolUIPart(part) || part.state !== 'approval-responded')
        return part;
      const errorText = part.approval.approved ? 'Stopped. It may have taken effect.' : 'The user declined.';
      return { ...part, state: 'output-error', errorText, approval: undefined };
    }),
  }));
}
