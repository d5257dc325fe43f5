import type { Conversation } from '../conversation/conversation';
import type { Entry } from '../conversation/records';
import { causeOf, keyOf, type Omissions } from './omissions';

/** All that the steps of these entries have decided to leave out. */
export function omissionsIn(entries: readonly Entry[]): Omissions {
  const omitted: Omissions = {};
  for (const entry of entries)
    for (const step of entry.kind === 'reply' ? entry.steps : []) Object.assign(omitted, step.omitted);
  return omitted;
}

/** Has each of the person's files show whether requests leave it out. */
export function markOmittedFiles(conversation: Conversation): void {
  const omitted = omissionsIn(conversation.entries);
  for (const entry of conversation.entries) {
    if (entry.kind !== 'user') continue;
    for (const [index, file] of entry.files?.entries() ?? []) {
      const cause = causeOf(omitted[keyOf.file(entry.id, index)]);
      if (cause === file.omission) continue;
      file.omission = cause;
      conversation.noteEntryChange(entry);
    }
  }
}
