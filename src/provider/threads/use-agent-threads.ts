'use client';

import { useContext, useMemo } from 'react';
import { CHAT_LABELS } from '../../theme/labels/chat';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { describeProblem } from './describe-problem';
import type { ThreadLink } from './thread-link';
import type { ThreadProblem } from './thread-problem';
import type { ThreadSummary } from './thread-store';
import { ThreadLinkContext } from './thread-scope';
import { useThreadsState } from './use-threads-state';

export interface ThreadError extends ThreadProblem {
  /** What happened and why, in the words of the labels. */
  message: string;
}

/** None of these asks first, and none rejects. Each gives whether it succeeded, and `error` says why not. */
interface ThreadActions {
  /** Stops the turn under way, and shows the thread. After a conflict, `activeId` opens the other tab's version. */
  open: (id: string) => Promise<boolean>;
  /** A title is cut to 80 characters, and a blank one changes nothing. The thread keeps its place in the list. */
  rename: (id: string, title: string) => Promise<boolean>;
  /** Deleting the open thread starts a new chat. */
  remove: (id: string) => Promise<boolean>;
  /** Reads the list again, and repeats a save that failed. */
  refresh: () => Promise<boolean>;
  /** The other way on from a conflict: what is on screen becomes a thread of its own. */
  continueAsCopy: () => Promise<boolean>;
}

export interface UseAgentThreadsResult extends ThreadActions {
  /** Newest first. */
  threads: readonly ThreadSummary[];
  /** The thread on screen. An empty chat has none. */
  activeId: string | undefined;
  /** True until the list has arrived and the latest thread has reopened. */
  isLoading: boolean;
  error: ThreadError | undefined;
}

/** The provider's threads, and the actions on them, which keep their identity. */
export function useAgentThreads(): UseAgentThreadsResult {
  const link = useContext(ThreadLinkContext);
  if (!link)
    throw new Error(
      "Threads need an <AgentProvider> with a store, such as threads={indexedDbThreads('app')}.",
    );
  const labels = useLabelsOf(CHAT_LABELS);
  const { threads, activeId, isLoading, elsewhere, saveProblem, problem } = useThreadsState((state) => state);
  const error = useMemo(() => {
    const standing = elsewhere && ({ action: 'save', reason: elsewhere } as const);
    const first = problem ?? saveProblem ?? standing;
    return first && { ...first, message: describeProblem(first, labels) };
  }, [problem, saveProblem, elsewhere, labels]);
  const actions = useMemo(() => createActions(link), [link]);
  return { threads, activeId, isLoading, error, ...actions };
}

function createActions({ withKeeper }: ThreadLink): ThreadActions {
  return {
    open: (id) => withKeeper((keeper) => keeper.open(id)).then(Boolean),
    rename: (id, title) => withKeeper((keeper) => keeper.rename(id, title)).then(Boolean),
    remove: (id) => withKeeper((keeper) => keeper.remove(id)).then(Boolean),
    refresh: () => withKeeper((keeper) => keeper.refresh()).then(Boolean),
    continueAsCopy: () => withKeeper((keeper) => keeper.continueAsCopy()).then(Boolean),
  };
}
