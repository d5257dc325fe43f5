import type { ConversationMessage } from 'toolcards';

/** Each message as its role, followed by one entry for each part. A group is a list of its calls. */
export function outline(messages: ConversationMessage[]) {
  return messages.map(({ role, parts = [] }) => [
    role,
    ...parts.map((part) => {
      if (part.type === 'tool_calls') return part.toolCalls.map(({ name, status }) => `${name} ${status}`);
      if (part.type === 'file') return `${part.mediaType} ${part.name ?? '-'} ${part.url}`;
      if (part.type === 'source') return `source: ${part.source.title} ${part.source.sourceUrl}`;
      return part.type === 'reasoning' ? `thought: ${part.content}` : 'content' in part && part.content;
    }),
  ]);
}

export function callsOf(messages: ConversationMessage[]) {
  return messages.flatMap(({ parts = [] }) =>
    parts.flatMap((part) => (part.type === 'tool_calls' ? part.toolCalls : [])),
  );
}

export const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
export const PNG_URL = `data:image/png;base64,${PNG}`;
