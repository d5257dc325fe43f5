import type { SavedConversation } from '../../core/saved/format';

/** A row of the history. */
export interface ThreadSummary {
  id: string;
  /** What a person named it, or else the start of the first message, or the name of its file. */
  title: string;
  /** In milliseconds since 1970. */
  updatedAt: number;
}

/** What a store is given to keep. All of it is plain JSON. */
export interface Thread extends ThreadSummary {
  conversation: SavedConversation;
}

/** Tells one save of a thread from every other, as a counter or an ETag does. */
export type ThreadRevision = string | number;

export interface StoredThread {
  conversation: SavedConversation;
  revision: ThreadRevision;
}

/** Where an `AgentProvider` keeps its conversations. A method that cannot do its work rejects. */
export interface ThreadStore {
  /** Says whose threads these are. When it changes, the provider leaves its conversation and its draft. */
  readonly id?: string;
  /** Every thread, in any order. */
  list(): Promise<readonly ThreadSummary[]>;
  load(id: string): Promise<StoredThread | undefined>;
  /**
   * Writes only if the stored revision is `ifRevision`, which is `undefined` for a thread that must not
   * exist yet. The comparison and the write must be one atomic step. Gives the new revision.
   */
  save(
    thread: Thread,
    options: { ifRevision: ThreadRevision | undefined },
  ): Promise<ThreadRevision | 'conflict'>;
  remove(id: string): Promise<void>;
}
