import type { TransportMessage, TransportPart } from '../../core/transport';

export type FilePart = Extract<TransportPart, { type: 'file' }>;
type UserMessage = Extract<TransportMessage, { role: 'user' }>;

export function filesOf({ parts = [] }: TransportMessage): FilePart[] {
  return parts.filter((part) => part.type === 'file');
}

/** What the model reads in place of a file that it cannot be given. */
export function fileNote({ name, mediaType }: FilePart): string {
  const file = name ? `the file ${JSON.stringify(name)}` : 'a file';
  return `[Left out: ${file}, of type ${mediaType}. You cannot see it.]`;
}

export function withNotesForFiles(message: UserMessage): UserMessage {
  const content = [...filesOf(message).map(fileNote), message.content].filter(Boolean).join('\n\n');
  return { id: message.id, role: 'user', content };
}
