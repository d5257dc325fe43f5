import type { Conversation } from '../conversation/conversation';
import type { Entry, StepPart } from '../conversation/records';
import { opensThought, timeOf } from '../conversation/thinking';
import { VERSION, type ConversationV2, type SavedMessage, type SavedPart } from './format';
import { saveCall } from './saved-call';

/** A turn that is under way is saved as stopped. It opens again only if one of its calls waits for a person. */
export function save({ threadId, entries }: Conversation, isUnderWay: boolean): ConversationV2 {
  const messages = entries.map((entry) => saveEntry(entry, isUnderWay && entry === entries.at(-1)));
  const saved: ConversationV2 = { version: VERSION, threadId, messages };
  // A trip through text leaves no `undefined`, and nothing that the caller shares with the conversation.
  return JSON.parse(JSON.stringify(saved)) as ConversationV2;
}

function saveEntry(entry: Entry, isCut: boolean): SavedMessage {
  const { id } = entry;
  if (entry.kind === 'error') return { role: 'error', id, content: entry.content, isLocal: entry.isLocal };
  const isStopped = isCut || entry.isStopped;
  if (entry.kind === 'user') {
    const files = entry.files?.map(({ mediaType, url, name }) => ({ mediaType, url, name }));
    return { role: 'user', id, content: entry.content, files, isStopped };
  }
  const steps = entry.steps.map((step) => ({
    id: step.id,
    parts: step.parts.map(savePart),
    echo: step.echo,
  }));
  return { role: 'assistant', id, steps, isStopped };
}

function savePart(part: StepPart): SavedPart {
  switch (part.type) {
    case 'text': {
      const { content, thought } = part;
      return {
        type: 'text',
        content,
        thoughtMs: thought && opensThought(content) ? timeOf(thought) : undefined,
      };
    }
    case 'reasoning':
      return { type: 'reasoning', content: part.content, durationMs: timeOf(part.thought) };
    case 'call':
      return { type: 'call', call: saveCall(part.call) };
    case 'file':
    case 'source':
      return part;
  }
}
