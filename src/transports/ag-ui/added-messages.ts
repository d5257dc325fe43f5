import { NO_ANSWER } from '../alternating-roles';
import type { WireMessage } from './wire';

// It never changes, so that a server that stores messages keeps one copy.
const INSTRUCTIONS_ID = 'toolcards-instructions';

/**
 * The history with the app's instructions before it, and a short answer wherever the model missed its turn.
 * The agent's own messages stay as it wrote them, also where two follow each other.
 */
export function withAddedMessages(history: WireMessage[], instructions: string | undefined): WireMessage[] {
  const messages: WireMessage[] = [];
  if (instructions) messages.push({ id: INSTRUCTIONS_ID, role: 'developer', content: instructions });
  let previous: WireMessage | undefined;
  for (const message of history) {
    // The agent's model never reads what its sub-agents wrote.
    const role = message.subagentRunId === undefined ? message.role : '';
    if (role === 'user' && previous && previous.role !== 'assistant') {
      messages.push({ id: `before-${message.id}`, role: 'assistant', content: NO_ANSWER });
    }
    if (['user', 'assistant', 'tool'].includes(role)) previous = message;
    messages.push(message);
  }
  return messages;
}

/** A snapshot without the messages that each request adds anew. */
export function withoutAddedMessages(snapshot: WireMessage[]): WireMessage[] {
  return snapshot.filter(
    ({ id, role, content, toolCalls }) =>
      id !== INSTRUCTIONS_ID && !(role === 'assistant' && content === NO_ANSWER && !toolCalls),
  );
}
