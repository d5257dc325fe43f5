import type { ConversationMessage } from '../../core/conversation/messages';
import { mayWait } from '../batches/batch';

/** About twelve turns of a question, a card and an answer. */
const BLOCKS_PER_BATCH = 36;

interface MessageStretch {
  id: string;
  messages: ConversationMessage[];
  mayWait: boolean;
}

/** An error counts for nothing, because one may still be added to an earlier turn. */
function countBlocks(message: ConversationMessage): number {
  if (message.role === 'user') return 1;
  return message.isError ? 0 : (message.blocks?.length ?? 1);
}

/**
 * Splits a conversation into batches of whole turns. Where one starts depends only on turns that have ended, so
 * no message moves to another batch, which would mount it anew. The turn under way is all in the last batch.
 */
export function splitMessages(messages: readonly ConversationMessage[]): MessageStretch[] {
  const starts: { id: string; index: number; blocksBefore: number }[] = [];
  let total = 0;
  messages.forEach((message, index) => {
    const last = starts.at(-1);
    if (!last || (message.role === 'user' && total - last.blocksBefore >= BLOCKS_PER_BATCH))
      starts.push({ id: message.id, index, blocksBefore: total });
    total += countBlocks(message);
  });
  return starts.map(({ id, index }, place) => {
    const next = starts[place + 1];
    const following = next ? total - next.blocksBefore : 0;
    return { id, messages: messages.slice(index, next?.index), mayWait: mayWait(total, following) };
  });
}
