import type { TransportMessage } from '../../core/transport';
import type { Json } from '../../core/values/json';
import { asObject } from '../as-object';
import { orderedParts } from '../ordered-parts';
import { nonEmptyText, readEcho } from './echo';
import { withoutOrphanedReasoning } from './orphaned-reasoning';
import { toolPart } from './tool-part';

interface UiMessage {
  id: string;
  role: TransportMessage['role'];
  parts: object[];
}

type Step = Extract<TransportMessage, { role: 'assistant' }>;

/** The history as the AI SDK keeps it: the steps of a turn are one message, and a call holds its own result. */
export function toUiMessages(history: readonly TransportMessage[]): UiMessage[] {
  const messages: UiMessage[] = [];
  for (const message of history) {
    const { id, role, content } = message;
    if (message.role === 'user') {
      messages.push({ id, role, parts: [{ type: 'text', text: content }] });
    } else if (content || message.toolCalls.length > 0) {
      const parts = stepParts(message);
      const serversId = nonEmptyText(readEcho(message.echo, 'aiSdkMessage').id);
      const turn = messages.at(-1);
      if (turn?.role === role) {
        turn.parts.push(...parts);
        turn.id = serversId ?? turn.id;
      } else {
        messages.push({ id: serversId ?? id, role, parts });
      }
    }
  }
  return messages;
}

function stepParts(step: Step): object[] {
  const { parts: recorded } = readEcho(step.echo, 'aiSdkContent');
  const parts = Array.isArray(recorded)
    ? withoutOrphanedReasoning(recordedParts(step, recorded))
    : orderedParts(step).flatMap((part) =>
        part.type === 'text'
          ? { type: 'text', text: part.content }
          : part.type === 'tool_calls'
            ? part.toolCalls.map(toolPart)
            : [],
      );
  return [{ type: 'step-start' }, ...parts];
}

/** The parts of a step as the server sent them, with its reasoning and signatures. */
function recordedParts({ content, toolCalls }: Step, recorded: Json[]): object[] {
  const parts: object[] = [];
  let textEnd = 0;
  let callsEnd = 0;

  for (const entry of recorded) {
    const {
      type,
      text,
      kind,
      url,
      mediaType,
      length,
      afterCalls,
      providerMetadata: metadata,
    } = asObject(entry) ?? {};
    const providerMetadata = asObject(metadata);
    const calls = toolCalls.slice(callsEnd, Number(afterCalls));
    parts.push(...calls.map(toolPart));
    callsEnd += calls.length;
    if (type === 'reasoning' && typeof text === 'string') parts.push({ type, text, providerMetadata });
    if (type === 'custom' && nonEmptyText(kind)) parts.push({ type, kind, providerMetadata });
    if (type === 'reasoning-file' && nonEmptyText(url) && nonEmptyText(mediaType))
      parts.push({ type, url, mediaType, providerMetadata });
    const stretch = content.slice(textEnd, textEnd + Number(length));
    if (stretch) parts.push({ type: 'text', text: stretch, providerMetadata });
    textEnd += stretch.length;
  }

  if (textEnd < content.length) parts.push({ type: 'text', text: content.slice(textEnd) });
  return [...parts, ...toolCalls.slice(callsEnd).map(toolPart)];
}
