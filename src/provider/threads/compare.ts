import type { ConversationV2, SavedCall } from '../../core/saved/format';

const LOOK_FIELDS = ['displayName', 'tone', 'sensitive'];

/** Whether nothing has happened between two saves. A call takes its look from today's tool, which is no event. */
export function isUnchanged(now: ConversationV2, before: ConversationV2 | undefined): boolean {
  if (before === undefined) return false;
  // What changes is nearly always the last message, and looking there first spares reading all the others.
  if (withoutLooks(now.messages.at(-1)) !== withoutLooks(before.messages.at(-1))) return false;
  return withoutLooks(now) === withoutLooks(before);
}

function withoutLooks(saved: object | undefined): string {
  return JSON.stringify(saved ?? null, function (this: object, key, value: unknown) {
    return LOOK_FIELDS.includes(key) && 'wireId' in this ? undefined : value;
  });
}

/** Whether `now` holds words, calls or results that `before` lacks. A call that was only held back adds none. */
export function hasNewContent(now: ConversationV2, before: ConversationV2 | undefined): boolean {
  const known = new Set(before && contentsOf(before));
  return contentsOf(now).some((content) => !known.has(content));
}

function contentsOf({ messages }: ConversationV2): string[] {
  return messages.flatMap((message) => {
    if (message.role !== 'assistant') return message.id;
    return message.steps.flatMap(({ id, parts }) =>
      parts.flatMap((part) => (part.type === 'call' ? contentsOfCall(part.call) : id + JSON.stringify(part))),
    );
  });
}

function contentsOfCall({
  id,
  args,
  outcome,
  log,
  partialResult,
  answers,
  subCalls = [],
}: SavedCall): string[] {
  const hasOutcome =
    outcome.name === 'completed' ||
    outcome.name === 'denied' ||
    (outcome.name === 'failed' && outcome.durationMs !== undefined);
  const contents = [args, hasOutcome && outcome, log, partialResult, answers].filter(Boolean);
  return [...contents.map((content) => id + JSON.stringify(content)), ...subCalls.flatMap(contentsOfCall)];
}
