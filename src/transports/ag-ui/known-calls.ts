import type { JsonObject } from '../../core/values/json';
import type { TransportRequest } from '../../core/transport';
import { readEcho, type Echo } from './echo';
import { argumentsPrint } from './fingerprint';
import type { Resume } from './resume';

/** What a response's reader knows of a call that has a card. */
export interface KnownCall {
  id: string;
  name: string;
  /** The arguments as JSON text. */
  text: string;
  runsOn?: 'server';
  from: 'response' | 'turn' | 'earlier turn';
  /** `lost` is a server's call whose card closed without a result. */
  phase: 'arriving' | 'open' | 'closed' | 'lost';
  fields: Echo['agUiCall'];
  /** The agent went on to say something, so it is not waiting for this call. */
  isPassed?: boolean;
  /** Its run named the calls that the browser is to answer, and left this one out. */
  isWithheld?: boolean;
}

/** The latest call with each id in the history. */
export function callsIn(
  { messages }: TransportRequest,
  { unsent, refusedIds, unanswered }: Resume,
): Map<string, KnownCall> {
  const turnStart = messages.findLastIndex(({ role }) => role === 'user');
  const calls = new Map<string, KnownCall>();
  messages.forEach((message, index) => {
    for (const call of message.role === 'assistant' ? message.toolCalls : []) {
      const { id, name, input, status } = call;
      const runsOn = call.runsOn === 'server' ? 'server' : undefined;
      // What a server says about a call that it was told not to run is no result to show.
      const isRefused =
        refusedIds.has(id) || unanswered.some((each) => each.call === call) || call.echo?.agUiStored;
      const isLost = runsOn && !isRefused && (status === 'stopped' || unsent.has(call));
      calls.set(id, {
        id,
        name,
        text: JSON.stringify(input),
        runsOn,
        from: index > turnStart ? 'turn' : 'earlier turn',
        phase: isLost ? 'lost' : status === 'approved' && !unsent.has(call) ? 'open' : 'closed',
        fields: { messageId: message.id, ...(readEcho(call, 'agUiCall') as JsonObject) },
      });
    }
  });
  return calls;
}

export function isSameCall(call: KnownCall, name: string, text: string): boolean {
  return call.name === name && argumentsPrint(call.text) === argumentsPrint(text);
}
