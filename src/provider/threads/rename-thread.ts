import { isRecord } from '../../core/values/json';
import { withTitle } from './thread-marks';
import type { ThreadProblem } from './thread-problem';
import type { ThreadStore, ThreadSummary } from './thread-store';

/** A tab at work saves often, and may do so between this one's reading and its writing. */
const ATTEMPTS = 5;

/**
 * Changes a stored thread's title and nothing else. The title also goes into the thread's marks, where a tab
 * that has it open finds it before its own next save. Gives why it could not, and rejects if the store fails.
 */
export async function renameThread(
  store: ThreadStore,
  summary: ThreadSummary,
): Promise<ThreadProblem['reason'] | undefined> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const stored = await store.load(summary.id);
    if (!stored) return 'missing';
    if (!isRecord(stored.conversation)) return 'unreadable';
    const conversation = withTitle(stored.conversation, summary.title);
    if ((await store.save({ ...summary, conversation }, { ifRevision: stored.revision })) !== 'conflict')
      return undefined;
  }
  return 'busy';
}
