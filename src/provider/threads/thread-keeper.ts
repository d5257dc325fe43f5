import type { Agent } from '../../core/agent';
import type { SaveRefusal } from '../../core/run/save-gate';
import type { ConversationV2, SavedConversation } from '../../core/saved/format';
import { checkedStore } from './checked-store';
import { scheduleSaves } from './save-schedule';
import type { KeeperHost } from './thread-link';
import { toProblem, type ThreadProblem } from './thread-problem';
import type { SlotOrigin } from './thread-slot';
import type { StoredThread, ThreadStore, ThreadSummary } from './thread-store';
import { ThreadWriter } from './thread-writer';

/** Saved threads by their ids. A deleted one is `undefined`. */
type ListChanges = Map<string, ThreadSummary | undefined>;

/** Keeps an agent's conversations in a store, and moves the agent from one to another. */
export class ThreadKeeper {
  readonly #agent: Agent;
  readonly #store: ThreadStore;
  #writer: ThreadWriter;
  /** The writers of conversations that were left before their last save landed. */
  readonly #leftWriters = new Set<ThreadWriter>();
  /** The stored thread that the agent is importing at this moment. */
  #arriving: SlotOrigin | undefined;
  /** Counts the wishes for another conversation. Only the last is granted. */
  #moves = 0;
  /** For each listing under way, what has changed since it was asked for. Its answer may lack that. */
  readonly #listings = new Set<ListChanges>();
  #hasStarted = false;
  #stopSchedule: (() => void) | undefined;

  constructor(private readonly host: KeeperHost) {
    this.#agent = host.agent;
    this.#store = checkedStore(host.getStore);
    const opened = host.initial as ConversationV2;
    this.#writer = this.#createWriter(importedOrigin(opened), opened);
  }

  /** Follows the provider as it mounts and unmounts. */
  setMounted(isMounted: boolean): void {
    this.#stopSchedule?.();
    this.#stopSchedule = undefined;
    this.flush();
    if (!isMounted) return;
    this.#stopSchedule = scheduleSaves(this.#agent, {
      save: this.flush,
      onReturn: () => void this.#catchUp(),
    });
    if (!this.#hasStarted) void this.#start();
    this.#hasStarted = true;
  }

  readonly flush = (): void => {
    for (const writer of [...this.#leftWriters, this.#writer]) void writer.save();
  };

  async saveBeforeEffect(): Promise<SaveRefusal | undefined> {
    const writer = this.#writer;
    if (await writer.save({ isForced: true })) return undefined;
    return writer.hasConflict ? 'chatChanged' : 'chatNotSaved';
  }

  onReplace(left: SavedConversation, conversation: SavedConversation): void {
    this.#moves++;
    this.#writer.endWith(left as ConversationV2);
    this.#leftWriters.add(this.#writer);
    const arrived = conversation as ConversationV2;
    const stored = this.#arriving;
    this.#arriving = undefined;
    this.#writer = stored ? this.#createWriter(stored, arrived) : this.#createWriter(importedOrigin(arrived));
    this.host.setState({ problem: undefined, isReopening: false });
    this.#report();
    this.flush();
  }

  /** Reads the list again, and repeats a save that failed. Gives whether the list arrived. */
  async refresh(): Promise<boolean> {
    const changes: ListChanges = new Map();
    this.#listings.add(changes);
    this.flush();
    try {
      this.#setThreads(await this.#store.list(), changes);
      if (this.host.getState().problem?.action === 'list') this.host.setState({ problem: undefined });
      return true;
    } catch (cause) {
      return this.#fail(toProblem('list', cause));
    } finally {
      this.#listings.delete(changes);
    }
  }

  async open(id: string): Promise<boolean> {
    const isWanted = this.#beginMove();
    if (id === this.#writer.slot?.id && !this.#writer.hasConflict) return true;
    try {
      await Promise.all(this.#leftWritersOf(id).map((writer) => writer.save()));
      const stored = await this.#store.load(id);
      if (!isWanted()) return false;
      return stored ? this.#show(id, stored) : this.#fail({ action: 'open', reason: 'missing' });
    } catch (cause) {
      return isWanted() && this.#fail(toProblem('open', cause));
    }
  }

  async remove(id: string): Promise<boolean> {
    const current = this.#writer;
    const writers = [...this.#leftWritersOf(id), ...(current.slot?.id === id ? [current] : [])];
    try {
      await Promise.all(
        writers.length > 0 ? writers.map((each) => each.remove(id)) : [this.#store.remove(id)],
      );
    } catch (cause) {
      return this.#fail(toProblem('remove', cause));
    }
    this.#changeList(id);
    this.host.setState({ problem: undefined });
    if (this.#writer.slot?.id === id) this.#agent.resetConversation();
    // There may be room now for a save that failed.
    this.flush();
    return true;
  }

  /** Goes on from what is on screen, in a thread of its own. */
  async continueAsCopy(): Promise<boolean> {
    this.#agent.stopGeneration();
    const isWanted = this.#beginMove();
    const id = await this.#writer.saveCopy();
    return id !== undefined && isWanted() && this.open(id);
  }

  async #start(): Promise<void> {
    const isListed = await this.refresh();
    const [latest] = this.host.getState().threads;
    const isUntouched = this.#moves === 0 && this.#agent.getThreadId() === null;
    if (isListed && latest && isUntouched && this.host.getState().isReopening) await this.open(latest.id);
    this.host.setState({ isLoading: false, isReopening: false });
  }

  /** Shows what another tab has added, where that disturbs nothing here. Otherwise the next save finds it. */
  async #catchUp(): Promise<void> {
    const writer = this.#writer;
    const { slot } = writer;
    const revision = slot?.revision;
    const isIdle = (): boolean =>
      writer === this.#writer && !writer.hasConflict && !this.#agent.getIsStreaming() && writer.isUpToDate;
    if (!(await this.refresh()) || !slot || revision === undefined || !isIdle()) return;
    const stored = await this.#store.load(slot.id).catch(() => undefined);
    if (stored && stored.revision !== revision && slot.revision === revision && isIdle())
      this.#show(slot.id, stored);
  }

  /** Returns a test of whether the move is still wanted, which it is not once the person has set work going. */
  #beginMove(): () => boolean {
    const move = ++this.#moves;
    const lastSent = (): unknown => this.#agent.getMessages().findLast(({ role }) => role === 'user')?.id;
    const sent = lastSent();
    const wasAtWork = this.#agent.getIsStreaming();
    return () =>
      move === this.#moves &&
      this.#stopSchedule !== undefined &&
      sent === lastSent() &&
      (wasAtWork || !this.#agent.getIsStreaming());
  }

  #show(id: string, { conversation, revision }: StoredThread): boolean {
    const title = this.host.getState().threads.find((thread) => thread.id === id)?.title;
    this.#arriving = { id, revision, title };
    try {
      this.#agent.importConversation(conversation);
      return true;
    } catch (cause) {
      return this.#fail({ action: 'open', reason: 'unreadable', cause });
    } finally {
      this.#arriving = undefined;
    }
  }

  #createWriter(origin: SlotOrigin | undefined, opened?: ConversationV2): ThreadWriter {
    const writer: ThreadWriter = new ThreadWriter({
      store: this.#store,
      read: this.#read,
      origin,
      opened,
      onSaved: (thread) => this.#changeList(thread.id, thread),
      onSettled: () => {
        if (!writer.failure) this.#leftWriters.delete(writer);
        this.#report();
      },
    });
    return writer;
  }

  readonly #read = (): ConversationV2 => this.host.read() as ConversationV2;

  #leftWritersOf(id: string): ThreadWriter[] {
    return [...this.#leftWriters].filter((writer) => writer.slot?.id === id);
  }

  #report(): void {
    const { slot, hasConflict, failure } = this.#writer;
    const saveProblem = failure ?? [...this.#leftWriters].find((writer) => writer.failure)?.failure;
    this.host.setState({ activeId: slot?.id, hasConflict, saveProblem });
  }

  #fail(problem: ThreadProblem): false {
    this.host.setState({ problem });
    return false;
  }

  /** Puts `thread` in the list, or without one takes `id` out. */
  #changeList(id: string, thread?: ThreadSummary): void {
    for (const changes of this.#listings) changes.set(id, thread);
    this.#setThreads(this.host.getState().threads, new Map([[id, thread]]));
  }

  #setThreads(listed: readonly ThreadSummary[], changes: ListChanges): void {
    const changed = [...changes.values()].filter((thread) => thread !== undefined);
    const threads = [...changed, ...listed.filter(({ id }) => !changes.has(id))];
    this.host.setState({ threads: threads.sort((left, right) => right.updatedAt - left.updatedAt) });
  }
}

/** The store may hold an imported conversation already. It is written over only if it holds just this. */
function importedOrigin(conversation: ConversationV2): SlotOrigin | undefined {
  return conversation.threadId === null
    ? undefined
    : { id: conversation.threadId, unconfirmed: conversation };
}
