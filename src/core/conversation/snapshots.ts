import type { ContentBlock, ConversationMessage, MessagePart } from './messages';
import { gatherCalls, isBlank, type Entry, type Reply, type Step } from './records';

/** An entry as the page gets it. Whatever has not changed since `before` keeps its identity. */
export function toMessage(entry: Entry, before: ConversationMessage | undefined): ConversationMessage {
  if (entry.kind === 'reply') return replyMessage(entry, before);
  const { id, content } = entry;
  const parts: ContentBlock[] = [{ type: 'text', content }];
  return entry.kind === 'user'
    ? { id, role: 'user', content, parts }
    : { id, role: 'assistant', content, blocks: parts, parts, isError: true };
}

function replyMessage({ id, steps }: Reply, before: ConversationMessage | undefined): ConversationMessage {
  const oldParts = before?.parts ?? [];
  const parts = steps.flatMap(shownParts).map((part, index) => {
    const old = oldParts[index];
    return old && sameItems(itemsOf(old), itemsOf(part)) ? old : part;
  });
  if (before && sameItems(parts, oldParts)) return before;
  const blocks = parts.filter((part) => part.type === 'text' || part.type === 'tool_calls');
  // Concatenation, unlike `join`, does not copy the whole text on each delta.
  let content = '';
  for (const block of blocks) if (block.type === 'text') content += (content && '\n\n') + block.content;
  return { id, role: 'assistant', content, blocks, parts };
}

/** Some servers send a line break between two calls, which must not split their group. */
function shownParts({ parts }: Step): MessagePart[] {
  const isBetweenCalls = (index: number): boolean =>
    parts[index - 1]?.type === 'call' && parts[index + 1]?.type === 'call';
  const shown = parts.filter((part, index) => !(isBetweenCalls(index) && isBlank(part)));
  return gatherCalls(shown, (call) => call.display);
}

function itemsOf(part: MessagePart): readonly unknown[] {
  return part.type === 'tool_calls' ? part.toolCalls : Object.values(part);
}

export function sameItems(left: readonly unknown[], right: readonly unknown[]): boolean {
  return left.length === right.length && left.every((item, index) => item === right[index]);
}
