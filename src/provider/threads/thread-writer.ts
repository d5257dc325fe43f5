import { createId } from '../../core/create-id';
import { fork } from '../../core/saved/fork';
import type { ConversationV2 } from '../../core/saved/format';
import { hasNewContent, isUnchanged } from './compare';
import { toProblem, type ThreadProblem } from './thread-problem';
import { ThreadSlot, type SlotOrigin } from './thread-slot';
import type { ThreadStore, ThreadSummary } from './thread-store';

interface WriterOptions {
  store: ThreadStore;
  read: () => ConversationV2;
  /** A new chat has none, and takes the id that its first message gives it. */
  origin?: SlotOrigin;
  /** The conversation as it was opened, which needs no save. */
  opened?: ConversationV2;
  onSaved: (thread: ThreadSummary) => void;
  /** Hears of the end of every attempt, after which `failure` and `hasConflict` are up to date. */
  onSettled: () => void;
}

/**
 * Saves one conversation, one write at a time. After a conflict it leaves the thread to the other tab, and
 * keeps whatever exists only here as a copy.
 */
export class ThreadWriter {
  /** Why the last attempt did not land. */
  failure: ThreadProblem | undefined;
  hasConflict = false;
  slot: ThreadSlot | undefined;
  #read: () => ConversationV2;
  #saved: ConversationV2 | undefined;
  #copy: { slot: ThreadSlot; source?: ConversationV2 } | undefined;
  #isRemoved = false;
  #queue: Promise<unknown> = Promise.resolve();
  /** The save that has not read the conversation yet, and so can serve everyone who asks meanwhile. */
  #next: { isForced: boolean; hasLanded: Promise<boolean> } | undefined;

  constructor(private readonly options: WriterOptions) {
    this.#read = options.read;
    this.#saved = options.opened;
    this.slot = options.origin && new ThreadSlot(options.store, options.origin);
  }

  get isUpToDate(): boolean {
    return isUnchanged(this.#read(), this.#saved);
  }

  /** Fixes what is left to save, once the agent has moved on to another conversation. */
  endWith(conversation: ConversationV2): void {
    this.#read = () => conversation;
  }

  /** Gives whether the thread holds the conversation. `isForced` writes even an unchanged one, to test the revision. */
  save({ isForced = false } = {}): Promise<boolean> {
    const next = (this.#next ??= {
      isForced,
      hasLanded: this.#enqueue((): Promise<boolean> => {
        this.#next = undefined;
        return this.#attempt(() => this.#write(next.isForced));
      }),
    });
    next.isForced ||= isForced;
    return next.hasLanded;
  }

  /** Saves the conversation as a thread of its own, and gives that thread's id unless the store fails. */
  async saveCopy(): Promise<string | undefined> {
    const hasLanded = await this.#enqueue(() => this.#attempt(() => this.#writeCopy(this.#read())));
    return hasLanded ? this.#copy?.slot.id : undefined;
  }

  /** Deletes the thread after the writes under way, so that none of them brings it back. */
  remove(id: string): Promise<void> {
    return this.#enqueue(async () => {
      await this.options.store.remove(id);
      this.#isRemoved = true;
      this.failure = undefined;
    });
  }

  #enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #attempt(write: () => Promise<boolean>): Promise<boolean> {
    try {
      const hasLanded = await write();
      this.failure = undefined;
      return hasLanded;
    } catch (cause) {
      this.failure = toProblem('save', cause);
      return false;
    } finally {
      this.options.onSettled();
    }
  }

  async #write(isForced: boolean): Promise<boolean> {
    if (this.#isRemoved) return false;
    const conversation = this.#read();
    if (conversation.messages.length === 0) return true;
    if (!this.hasConflict) {
      // After a failure the store may hold either version, so even a return to the saved one is written.
      if (!isForced && !this.failure && isUnchanged(conversation, this.#saved)) return true;
      this.slot ??= new ThreadSlot(this.options.store, { id: conversation.threadId ?? createId() });
      const outcome = await this.slot.write(conversation);
      if (outcome !== 'conflict') {
        this.#saved = conversation;
        this.options.onSaved(outcome);
        return true;
      }
      this.hasConflict = true;
    }
    if (hasNewContent(conversation, this.#saved)) await this.#writeCopy(conversation);
    return false;
  }

  async #writeCopy(conversation: ConversationV2): Promise<boolean> {
    const copy = (this.#copy ??= { slot: new ThreadSlot(this.options.store, { id: createId() }) });
    if (isUnchanged(conversation, copy.source)) return true;
    const isNew = copy.slot.revision === undefined;
    const outcome = await copy.slot.write(fork(conversation, copy.slot.id));
    if (outcome === 'conflict') {
      if (isNew) throw new Error("The store's `save` gave 'conflict' for a new thread.");
      // Another tab has taken the copy over too.
      this.#copy = undefined;
      return this.#writeCopy(conversation);
    }
    copy.source = conversation;
    this.options.onSaved(outcome);
    return true;
  }
}
