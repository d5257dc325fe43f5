import type { Conversation } from '../conversation/conversation';
import type { Entry, StepPart } from '../conversation/records';
import { VERSION, type ConversationV2, type SavedMessage, type SavedPart } from './format';
import { saveCall } from './saved-call';

export function save({ threadId, entries }: Conversation): ConversationV2 {
  const saved: ConversationV2 = { version: VERSION, threadId, messages: entries.map(saveEntry) };
  // A trip through text leaves no `undefined`, and nothing that the caller shares with the conversation.
  return JSON.parse(JSON.stringify(saved)) as ConversationV2;
}

function saveEntry(entry: Entry): SavedMessage {
  if (entry.kind !== 'reply') return { role: entry.kind, id: entry.id, content: entry.content };
  const steps = entry.steps.map(({ id, parts, echo }) => ({ id, parts: parts.map(savePart), echo }));
  return { role: 'assistant', id: entry.id, steps };
}

function savePart(part: StepPart): SavedPart {
  switch (part.type) {
    case 'text':
      return { type: 'text', content: part.content };
    case 'call':
      return { type: 'call', call: saveCall(part.call) };
  }
}
