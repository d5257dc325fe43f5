import type { TransportMessage } from '../core/transport';

const NO_ANSWER = '(This turn ended before I answered.)';
const GO_ON = '(Go on.)';

/**
 * The history without empty steps, and with a short message wherever one side has missed its turn. Mistral
 * and many chat templates refuse a user message after a tool result or after another user message. Nothing
 * is merged, so that what the model has already read stays as it was.
 */
export function withAlternatingRoles(messages: readonly TransportMessage[]): TransportMessage[] {
  const filled: TransportMessage[] = [];

  function passTurnTo(role: TransportMessage['role']): void {
    const last = filled.at(-1);
    if (!last) return;
    const next = last.role === 'user' || last.toolCalls.length > 0 ? 'assistant' : 'user';
    if (next === role) return;
    const id = `after-${last.id}`;
    filled.push(
      next === 'user'
        ? { id, role: next, content: GO_ON }
        : { id, role: next, content: NO_ANSWER, toolCalls: [] },
    );
  }

  for (const message of messages) {
    if (message.role === 'assistant' && message.toolCalls.length === 0 && !message.content.trim()) continue;
    passTurnTo(message.role);
    filled.push(message);
  }
  passTurnTo('assistant');
  return filled;
}
