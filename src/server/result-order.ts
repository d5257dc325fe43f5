import type { ModelMessage } from 'ai';

/**
 * Puts each step's results in the order of its calls, which is how they come back in later requests. At first the
 * SDK lists them as they finish, and the result of an approved call last.
 */
export function inCallOrder(messages: ModelMessage[]): ModelMessage[] {
  const ordered: ModelMessage[] = [];
  let callIds: string[] = [];
  const rank = (part: object): number =>
    'toolCallId' in part ? callIds.indexOf(String(part.toolCallId)) : -1;

  for (const message of messages) {
    if (message.role === 'tool') {
      const before = ordered.at(-1);
      const earlier = before?.role === 'tool' ? before.content : [];
      if (before?.role === 'tool') ordered.pop();
      ordered.push({
        ...message,
        content: [...earlier, ...message.content].sort((a, b) => rank(a) - rank(b)),
      });
      continue;
    }
    if (message.role === 'assistant' && typeof message.content !== 'string') {
      callIds = message.content.flatMap((part) => (part.type === 'tool-call' ? part.toolCallId : []));
    }
    ordered.push(message);
  }
  return ordered;
}
