import type { FilePart } from '../../core/conversation/messages';
import { fileNote } from '../../core/files/file-note';
import { fileAsText } from '../../core/files/file-text';
import type { TransportMessage } from '../../core/transport';

export function filesOf({ parts = [] }: TransportMessage): FilePart[] {
  return parts.filter((part) => part.type === 'file');
}

/**
 * A person's message for a protocol whose content is text or a list of parts. A text file goes as text, and
 * a message with no other file stays a string, which every server takes.
 *
 * @param toPart The protocol's part for any other file, if it has one.
 */
export function userContent<Part extends { type: string }>(
  message: TransportMessage,
  toPart: (file: FilePart) => Part | undefined,
): string | (Part | { type: 'text'; text: string })[] {
  const parts = filesOf(message).map(
    (file) => fileAsText(file) ?? toPart(file) ?? fileNote(file, 'a file of its type cannot be sent to you'),
  );
  if (message.content) parts.push(message.content);
  if (parts.every((part) => typeof part === 'string')) return parts.join('\n\n');
  return parts.map((part) => (typeof part === 'string' ? { type: 'text', text: part } : part));
}
