import { createId } from '../../core/create-id';
import type {
  TransportEvent,
  TransportMessage,
  TransportRequest,
  TransportToolCall,
} from '../../core/transport';
import { withSubCalls } from './call-family';
import { echo, readEcho } from './echo';
import type { Framework } from './frameworks/framework';
import type { Resume } from './resume';

/** Which of the server's threads a request goes to, and what has to be noted about that thread. */
export interface Thread {
  /** Set once the conversation has left its first thread. */
  id?: string;
  /** The interrupts that stay unanswered on it. The server raises them again after each run. */
  unansweredIds: Set<string>;
  /** To yield once the server has the request. */
  receipt: TransportEvent[];
  /** To yield once its run has finished. */
  confirmation: TransportEvent[];
}

/**
 * A server that owns its thread takes nothing back. So the conversation moves to a new thread, with its
 * whole history, when the old one waits for an answer that we will not give, holds a result that a retry
 * has replaced, may hold a result that never arrived here, or holds something that its model has refused.
 * After messages were taken back it moves on any server, since what told us of the server may have gone with them.
 */
export function planThread(
  history: readonly TransportMessage[],
  resume: Resume,
  framework: Framework | undefined,
  { followsRefusal, followsRewind }: TransportRequest,
): Thread {
  const { ownsThread, keepsResults } = framework ?? {};
  const steps = history.filter((message) => message.role === 'assistant');
  const calls = steps.flatMap(({ toolCalls }) => withSubCalls(toolCalls));
  // An echo reaches only the latest call with an id.
  const unsettled = [...new Map(calls.map((call) => [call.id, call])).values()].filter(
    (call) => call.echo?.agUiUnsettled,
  );
  const lastWithCalls = steps.findLast(({ toolCalls }) => toolCalls.length > 0);
  const ours =
    ownsThread || keepsResults
      ? (lastWithCalls?.toolCalls.filter(({ runsOn }) => runsOn === 'browser') ?? [])
      : [];
  const retried = ours.filter((call) => wasRetried(call, lastWithCalls === steps.at(-1)));
  const causes = [...resume.unanswered.map(({ call }) => call), ...unsettled, ...retried];

  const current = latestMove([...calls, ...steps]);
  const holdsTooMuch = followsRewind || (followsRefusal && (ownsThread || keepsResults));
  const moves = (causes.length > 0 || holdsTooMuch) && resume.answers.length === 0;
  const next = moves ? { id: createId(), count: (current?.count ?? 0) + 1 } : undefined;
  const sent = ours.filter((call) => moves || !readEcho(call, 'agUiSent').isAnswered);
  const resumed = ownsThread ? [...resume.leftToServer] : [];
  const left = [...resume.unanswered, ...unsettled.map((call) => readEcho(call, 'agUiUnsettled'))];
  return {
    id: (next ?? current)?.id,
    unansweredIds: new Set(
      left.flatMap(({ interruptId }) => (!moves && typeof interruptId === 'string' ? interruptId : [])),
    ),
    receipt: [
      ...(next
        ? causes.map(({ id }) => echo({ agUiThread: next, agUiUnsettled: null }, id))
        : resume.unanswered.map(({ call, interruptId }) =>
            echo({ agUiUnsettled: { interruptId } }, call.id),
          )),
      ...(next && holdsTooMuch ? [echo({ agUiThread: next })] : []),
      ...resumed.map(({ id }) => echo({ agUiUnsettled: {} }, id)),
      ...sent.map(({ id, status }) => echo({ agUiSent: { status } }, id)),
    ],
    confirmation: [
      ...resumed.map(({ id }) => echo({ agUiUnsettled: null }, id)),
      ...sent.map(({ id, status }) => echo({ agUiSent: { status, isAnswered: true } }, id)),
    ],
  };
}

/** A retry changes the call's result, or at least drops the steps in which the model answered it. */
function wasRetried(call: TransportToolCall, isInLastStep: boolean): boolean {
  const { status, isAnswered } = readEcho(call, 'agUiSent');
  return status !== undefined && (status !== call.status || (isAnswered === true && isInLastStep));
}

function latestMove(holders: Pick<TransportToolCall, 'echo'>[]): { id: string; count: number } | undefined {
  const moves = holders.flatMap((holder) => {
    const { id, count } = readEcho(holder, 'agUiThread');
    return typeof id === 'string' && typeof count === 'number' ? { id, count } : [];
  });
  return moves.sort((a, b) => a.count - b.count).at(-1);
}
