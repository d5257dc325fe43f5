import type { ConversationV2 } from '../../core/saved/format';
import { isSameJson } from '../../core/values/json';
import type { ThreadRevision, ThreadStore, ThreadSummary } from './thread-store';

const MAX_TITLE_LENGTH = 80;

/** What is known of a thread in the store. */
export interface SlotOrigin {
  id: string;
  revision?: ThreadRevision;
  title?: string;
  /** A version that the store may hold, under a revision that is not known. */
  unconfirmed?: ConversationV2;
}

/** One thread's place in the store. It never writes over a version that this tab has not seen. */
export class ThreadSlot {
  readonly id: string;
  readonly #title: string | undefined;
  #revision: ThreadRevision | undefined;
  #unconfirmed: ConversationV2 | undefined;

  constructor(
    private readonly store: ThreadStore,
    { id, revision, title, unconfirmed }: SlotOrigin,
  ) {
    this.id = id;
    this.#title = title;
    this.#revision = revision;
    this.#unconfirmed = unconfirmed;
  }

  get revision(): ThreadRevision | undefined {
    return this.#revision;
  }

  /** Rejects if the store fails. */
  async write(conversation: ConversationV2): Promise<ThreadSummary | 'conflict'> {
    await this.#confirm();
    const summary = { id: this.id, title: this.#title || titleOf(conversation), updatedAt: Date.now() };
    this.#unconfirmed = conversation;
    const revision = await this.store.save({ ...summary, conversation }, { ifRevision: this.#revision });
    this.#unconfirmed = undefined;
    if (revision === 'conflict') return revision;
    this.#revision = revision;
    return summary;
  }

  /** A save whose answer was lost may have landed, and must not pass for another tab's. */
  async #confirm(): Promise<void> {
    if (!this.#unconfirmed) return;
    const stored = await this.store.load(this.id);
    if (stored && isSameJson(stored.conversation, this.#unconfirmed)) this.#revision = stored.revision;
    this.#unconfirmed = undefined;
  }
}

function titleOf({ messages }: ConversationV2): string {
  const first = messages.find((message) => message.role === 'user');
  const text = first?.content.trim() || (first?.files?.[0]?.name ?? '');
  const letters = [...text.slice(0, MAX_TITLE_LENGTH * 10).replace(/\s+/g, ' ')];
  const title =
    letters.length > MAX_TITLE_LENGTH ? [...letters.slice(0, MAX_TITLE_LENGTH - 1), '…'] : letters;
  return title.join('').toWellFormed();
}
