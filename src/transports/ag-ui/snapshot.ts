import type { TransportEvent, TransportRequest } from '../../core/transport';
import type { CallReader } from './call-reader';
import { isSameCall } from './known-calls';
import type { MessageReader } from './message-reader';
import type { WireCall, WireMessage } from './wire';

type Events = Generator<TransportEvent>;

/** Shows what a `MESSAGES_SNAPSHOT` adds to this turn, stops the calls it removes, and keeps it as the history. */
export function* readSnapshot(
  snapshot: WireMessage[],
  { messages: history }: TransportRequest,
  messages: MessageReader,
  calls: CallReader,
): Events {
  yield* calls.endChunks();
  const callIds = new Set(snapshot.flatMap(({ toolCalls = [] }) => toolCalls.map(({ id }) => id)));
  for (const call of calls.open)
    if (call.from === 'response' && !callIds.has(call.id)) yield* calls.stop(call);

  const userIds = history.flatMap(({ id, role }) => (role === 'user' ? id : []));
  const sentIds = new Set(messages.sent.map(({ id }) => id));
  const sentResults = new Map(messages.sent.map(({ toolCallId, content }) => [toolCallId, content]));
  // A snapshot may give a new id to a message that was streamed.
  const thisTurn = history.slice(history.findLastIndex(({ role }) => role === 'user') + 1);
  const shownTexts = new Set([...thisTurn.map(({ content }) => content), ...messages.texts.values()]);
  const turn = snapshot.slice(turnStart(snapshot, userIds));

  for (const message of turn) {
    const { id, role, content, toolCalls = [], toolCallId } = message;
    if (role === 'tool' && toolCallId !== undefined) {
      const isOurs =
        calls.known.get(toolCallId)?.from !== 'response' && sentResults.get(toolCallId) === content;
      if (!isOurs) yield* calls.addResult(toolCallId, message);
    }
    if (role !== 'assistant') continue;
    const isUnseen = typeof content === 'string' && content && !sentIds.has(id) && !shownTexts.has(content);
    if (isUnseen) yield* messages.showText(id, content);
    for (const call of toolCalls) yield* readCall(call, id, calls);
  }
  yield* messages.replaceHistory(snapshot);
}

/** Where this turn begins. Whatever lies before it is old, and must not run. */
function turnStart(snapshot: WireMessage[], userIds: string[]): number {
  const own = snapshot.findIndex(({ id }) => id === userIds.at(-1));
  if (own >= 0) return own + 1;
  // The server gives its own ids to the person's messages, or has not yet stored the last one.
  const last = snapshot.findLastIndex(({ role }) => role === 'user');
  return userIds.some((id) => id === snapshot[last]?.id) ? snapshot.length : last + 1;
}

function* readCall({ id, function: given }: WireCall, parentMessageId: string, calls: CallReader): Events {
  const known = calls.known.get(id);
  // The server would run other arguments than the card shows, so they get a card of their own.
  const isOutdated =
    known?.phase === 'open' && known.runsOn && !isSameCall(known, given.name, given.arguments);
  if (known && !isOutdated) return;
  yield* calls.start({ id, name: given.name, parentMessageId }, given.arguments);
  yield* calls.end(id);
}
