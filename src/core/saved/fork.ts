import { ownMessage } from '../own-messages';
import type { ConversationV2, SavedCall } from './format';

/**
 * A conversation under a new thread id, in which no call can be allowed, answered or retried. The original
 * goes on offering them, and two offers would let one call run twice.
 */
export function fork(original: ConversationV2, threadId: string): ConversationV2 {
  const copy = JSON.parse(JSON.stringify({ ...original, threadId })) as ConversationV2;
  for (const message of copy.messages) {
    const parts = message.role === 'assistant' ? message.steps.flatMap((step) => step.parts) : [];
    for (const part of parts) if (part.type === 'call') close(part.call);
  }
  return copy;
}

function close(call: SavedCall): void {
  call.released = false;
  if (['waiting', 'questioned', 'paused'].includes(call.outcome.name))
    call.outcome = { name: 'failed', error: ownMessage('chatChanged') };
  call.subCalls?.forEach(close);
}
