import type { Call } from '../call/call';
import type { Conversation, Entry } from '../conversation/conversation';
import { VERSION, type SavedCall, type SavedConversation, type SavedMessage } from './format';
import { toTaggedJson } from './tagged-json';

export function save({ threadId, entries }: Conversation): SavedConversation {
  // Through text, so that the caller shares nothing with the conversation and gets no `undefined`.
  return JSON.parse(
    JSON.stringify({ version: VERSION, threadId, messages: entries.map(saveEntry) }),
  ) as SavedConversation;
}

function saveEntry(entry: Entry): SavedMessage {
  if (entry.kind !== 'reply') return { role: entry.kind, id: entry.id, content: entry.content };
  const steps = entry.steps.map(({ id, text, calls, textAfter, echo }) => ({
    id,
    text,
    calls: calls.map(saveCall),
    textAfter,
    echo,
  }));
  return { role: 'assistant', id: entry.id, steps };
}

function saveCall({ display, facts }: Call): SavedCall {
  const { canRetry: _canRetry, progress: _progress, result, ...shown } = display;
  const saved: SavedCall = { ...shown, ...facts, arguments: toTaggedJson(display.arguments) };
  if (display.status === 'completed') saved.result = toTaggedJson(result);
  if (JSON.stringify(saved.result) === JSON.stringify(facts.modelOutput)) delete saved.modelOutput;
  return saved;
}
