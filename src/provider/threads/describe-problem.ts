import { describeError } from '../../core/values/describe-error';
import type { ChatLabels } from '../../theme/labels/chat';
import type { ThreadProblem } from './thread-problem';

/** What happened and why, for a person. */
export function describeProblem({ action, reason, cause }: ThreadProblem, labels: ChatLabels): string {
  if (reason === 'busy') return labels.threadBusy;
  if (reason === 'outdated') return labels.threadOutdated;
  if (reason === 'conflict') return labels.threadConflict;
  if (reason === 'missing' && action === 'save') return labels.threadDeleted;
  const what = {
    list: labels.threadsNotListed,
    open: labels.threadNotOpened,
    save: labels.threadNotSaved,
    rename: labels.threadNotRenamed,
    remove: labels.threadNotDeleted,
  }[action];
  const why = {
    full: labels.storeFull,
    blocked: labels.storeBlocked,
    timeout: labels.storeSilent,
    unreadable: labels.threadUnreadable,
    missing: labels.threadMissing,
    failed: describeError(cause),
  }[reason];
  return `${what} ${why}`;
}
