import { createId } from '../../core/create-id';
import type { ConversationV2 } from '../../core/saved/format';
import { restore } from '../../core/saved/restore';
import { save } from '../../core/saved/save';
import { isEquivalent } from './compare';
import { LEASE_MS, withMarks, type Lease, type ThreadMarks, type Work } from './thread-marks';
import type { StoredThread, ThreadRevision, ThreadStore, ThreadSummary } from './thread-store';

const MAX_TITLE_LENGTH = 80;

/** What is known of a thread in the store. */
export interface SlotOrigin {
  id: string;
  revision?: ThreadRevision;
  title?: string;
  copyOf?: string;
  /** The version that the store holds or, without a `revision`, may hold. */
  known?: ConversationV2;
}

export interface SlotHost {
  store: ThreadStore;
  marksOf: (stored: StoredThread) => ThreadMarks;
  titleCopy: (title: string) => string;
}

/** What another tab has made of a thread. It has no `stored` if that tab deleted it. */
export interface Conflict {
  stored?: StoredThread;
  /** The latest version of the thread that this tab could read. */
  original: ConversationV2 | undefined;
}

/** One thread's place in the store. It never writes over a version that this tab has not seen. */
export class ThreadSlot {
  readonly id: string;
  /** Marks this slot's saves. */
  readonly signature: string = createId();
  revision: ThreadRevision | undefined;
  known: ConversationV2 | undefined;
  /** Set while the store tells other tabs that this one is at work. */
  lease: Lease | undefined;
  /** The store has refused a save, and no later one has landed. */
  isBehind = false;

  constructor(
    private readonly host: SlotHost,
    readonly origin: SlotOrigin,
  ) {
    ({ id: this.id, revision: this.revision, known: this.known } = origin);
  }

  /** Rejects if the store fails. */
  async write(
    conversation: ConversationV2,
    work?: Work,
    isRepeat = false,
  ): Promise<ThreadSummary | Conflict> {
    const { store, marksOf } = this.host;
    const summary = { id: this.id, title: this.#titleFor(conversation), updatedAt: Date.now() };
    const lease = work && { work, until: Date.now() + LEASE_MS };
    const marked = withMarks(conversation, { savedBy: this.signature, copyOf: this.origin.copyOf, lease });
    if (!lease) this.lease = undefined;
    const revision = await store.save({ ...summary, conversation: marked }, { ifRevision: this.revision });
    this.isBehind = revision === 'conflict';
    this.lease = this.isBehind ? undefined : lease;
    if (!this.isBehind) {
      this.revision = revision;
      this.known = conversation;
      return summary;
    }

    const stored = await store.load(this.id);
    if (!stored && this.revision === undefined)
      throw new Error("The store's `save` gave 'conflict' for a new thread.");
    const theirs = stored && read(stored);
    if (!stored || !theirs) return { stored, original: this.known };
    const marks = marksOf(stored);
    // A save whose answer was lost may have landed, and another tab may have saved without changing anything.
    const hasSeenIt =
      marks.savedBy === this.signature || (!marks.lease && this.known && isEquivalent(theirs, this.known));
    if (!hasSeenIt || isRepeat) return { stored, original: theirs };
    this.revision = stored.revision;
    return this.write(conversation, work, true);
  }

  #titleFor({ messages }: ConversationV2): string {
    if (this.origin.title) return this.origin.title;
    const first = messages.find((message) => message.role === 'user');
    const text = first?.content.trim() || (first?.files?.[0]?.name ?? '');
    return shorten(this.origin.copyOf ? this.host.titleCopy(text) : text);
  }
}

/** Gives nothing for a thread that is damaged, or from a newer release. */
function read({ conversation }: StoredThread): ConversationV2 | undefined {
  try {
    return save(restore(conversation), false);
  } catch {
    return undefined;
  }
}

function shorten(text: string): string {
  const letters = [...text.slice(0, MAX_TITLE_LENGTH * 10).replace(/\s+/g, ' ')];
  const title =
    letters.length > MAX_TITLE_LENGTH ? [...letters.slice(0, MAX_TITLE_LENGTH - 1), '…'] : letters;
  return title.join('').toWellFormed();
}
