import type { Json, JsonObject } from '../../core/values/json';
import type { TransportEvent, TransportMessage, TransportToolCall } from '../../core/transport';
import { echo, readEcho } from './echo';
import { fieldsOf, listOf } from './wire';

export const EXPIRED = 'The request for approval had expired, so the call did not run.';

type ResumeEntry = { interruptId: string; status: 'resolved' | 'cancelled'; payload?: Json };

/** What one request says about the interrupts that are open. */
export interface Resume {
  entries: ResumeEntry[];
  /** The server's calls that it now goes on with. A tool message would give them a second result. */
  leftToServer: Set<TransportToolCall>;
  /** Calls that were allowed too late. */
  expired: TransportToolCall[];
  /** To yield once the server has the answers, so that no later request repeats them. */
  receipt: TransportEvent[];
}

export function planResume(history: readonly TransportMessage[]): Resume {
  const steps = history.filter((message) => message.role === 'assistant');
  const answered = new Set(steps.flatMap((step) => listOf(readEcho(step, 'agUiAnswered').runIds)));
  const turn = new Set(history.slice(history.findLastIndex(({ role }) => role === 'user')));
  const resume: Resume = { entries: [], leftToServer: new Set(), expired: [], receipt: [] };
  const runIds = new Set<string>();
  const bystanders: TransportToolCall[] = [];

  for (const step of steps) {
    for (const call of step.toolCalls) {
      const { runId, interruptId, expiresAt, form } = readEcho(call, 'agUiPause');
      if (typeof runId !== 'string' || answered.has(runId)) continue;
      runIds.add(runId);
      resume.receipt.push(echo({ agUiPause: null }, call.id));
      if (typeof interruptId !== 'string') {
        bystanders.push(call);
        continue;
      }
      const hasExpired = typeof expiresAt === 'string' && Date.parse(expiresAt) <= Date.now();
      const payload = hasExpired ? undefined : toPayload(call, fieldsOf(form), turn.has(step));
      resume.entries.push({ interruptId, status: payload === undefined ? 'cancelled' : 'resolved', payload });
      if (payload !== undefined && call.runsOn === 'server' && turn.has(step)) resume.leftToServer.add(call);
      if (call.status !== 'approved') continue;
      if (hasExpired) resume.expired.push(call);
      // A question has no result to wait for.
      else if (call.echo?.agUiShownOnly) {
        resume.receipt.push({ type: 'tool_result', id: call.id, result: payload });
      }
    }
  }
  if (resume.leftToServer.size > 0) for (const call of bystanders) resume.leftToServer.add(call);
  if (runIds.size > 0) resume.receipt.unshift(echo({ agUiAnswered: { runIds: [...runIds] } }));
  return resume;
}

/** The person's decision, unless there is none or it is a yes that may have been sent already. */
function toPayload(
  { approval, status, runsOn }: TransportToolCall,
  { key, takesReason }: Partial<JsonObject>,
  isInThisTurn: boolean,
): Json | undefined {
  if (!approval) return undefined;
  const { approved, reason } = approval;
  if (approved && !(runsOn === 'server' ? status === 'approved' : isInThisTurn)) return undefined;
  return typeof key === 'string'
    ? { [key]: approved, ...(takesReason && reason ? { reason } : {}) }
    : approved;
}
