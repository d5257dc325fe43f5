import { fileNote } from '../../core/files/file-note';
import { BEFORE_PICTURES, pictureCaption } from '../../core/picture-words';
import type { TransportMessage, TransportRequest, TransportToolCall } from '../../core/transport';
import { NO_REASONING, withAlternatingRoles } from '../alternating-roles';
import { shownResult } from '../files/tool-pictures';
import { filesOf, userContent } from '../files/user-content';
import { readEcho } from './echo';
import { filePart, imagePart } from './file-part';

interface ChatMessage {
  role: string;
  [field: string]: unknown;
}

/** The history as chat completions take it: each step's calls are followed at once by their results. */
export function toChatMessages({ instructions, messages }: TransportRequest): object[] {
  const history = withAlternatingRoles(messages.map(withNoteForAnswer)).flatMap(
    (message): ChatMessage | ChatMessage[] => {
      if (message.role === 'user') return [{ role: 'user', content: userContent(message, filePart) }];
      const { role, content, toolCalls, hasStaleReasoning } = message;
      const echo = hasStaleReasoning ? undefined : message.echo;
      if (toolCalls.length === 0) return { role, content, ...readEcho(echo) };
      return [
        { role, content: content || null, tool_calls: toolCalls.map(toolCall), ...readEcho(echo) },
        ...resultMessages(toolCalls),
      ];
    },
  );
  const system = instructions ? [{ role: 'system', content: instructions }] : [];
  return [...system, ...withReasoningThroughout(history)];
}

/** A server that sends `reasoning_content` may demand it on every assistant message, our own included. */
function withReasoningThroughout(history: ChatMessage[]): ChatMessage[] {
  if (history.every((message) => message.reasoning_content === undefined)) return history;
  return history.map((message) =>
    message.role === 'assistant'
      ? { ...message, reasoning_content: message.reasoning_content ?? NO_REASONING }
      : message,
  );
}

/** An assistant message holds only text, and a model that answered with a picture alone has still answered. */
function withNoteForAnswer(message: TransportMessage): TransportMessage {
  if (message.role === 'user' || message.content.trim()) return message;
  const notes = filesOf(message).map((file) => fileNote(file, 'the user has it'));
  return { ...message, content: notes.join('\n') || message.content };
}

/** A tool message holds only text too, so pictures follow once every call has its answer. */
function resultMessages(calls: readonly TransportToolCall[]): ChatMessage[] {
  const pictures: object[] = [];
  const results = calls.map((call) => {
    const shown = shownResult(call);
    for (const [index, { url }] of shown?.pictures.entries() ?? [])
      pictures.push({ type: 'text', text: pictureCaption(call.id, index) }, imagePart(url));
    return { role: 'tool', tool_call_id: call.id, content: shown?.text ?? resultText(call) };
  });
  if (pictures.length === 0) return results;
  return [...results, { role: 'assistant', content: BEFORE_PICTURES }, { role: 'user', content: pictures }];
}

function resultText({ status, output }: TransportToolCall): string {
  // Only a conversation that began on another transport has such a call.
  if (status === 'approved') return 'The call did not run: the server that asked for approval is gone.';
  // Empty text goes in quotes, so that it cannot pass for a missing result.
  return typeof output === 'string' && output ? output : JSON.stringify(output);
}

function toolCall({ id, name, input, echo }: TransportToolCall): object {
  return { id, type: 'function', function: { name, arguments: JSON.stringify(input) }, ...readEcho(echo) };
}
