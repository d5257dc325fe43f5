import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { createId } from '../../core/create-id';
import type { SavedConversation } from '../../core/saved/format';
import type { ThreadRevision, ThreadStore, ThreadSummary } from './thread-store';

// The conversations are apart from their summaries, so that listing and comparing read none of them.
interface Schema extends DBSchema {
  summaries: { key: string; value: ThreadSummary & { revision: ThreadRevision } };
  conversations: { key: string; value: SavedConversation };
}

const TABLES = ['summaries', 'conversations'] as const;

const connections = /* @__PURE__ */ new Map<string, Promise<IDBPDatabase<Schema>>>();

/**
 * A store in this browser's IndexedDB, shared by the tabs of one origin that use the same `name`. It opens
 * nothing until it is used, so it may be called on a server, and on every render.
 */
export function indexedDbThreads(name: string): ThreadStore {
  if (typeof name !== 'string' || !name)
    throw new TypeError("`indexedDbThreads` needs a name, such as 'app'.");

  return {
    async list() {
      const rows = await (await connect(name)).getAll('summaries');
      return rows.map(({ id, title, updatedAt }) => ({ id, title, updatedAt }));
    },

    async load(id) {
      const transaction = (await connect(name)).transaction(TABLES);
      const [summary, conversation] = await Promise.all([
        transaction.objectStore('summaries').get(id),
        transaction.objectStore('conversations').get(id),
        transaction.done,
      ]);
      // A summary whose conversation has gone is a damaged thread, which the provider reports.
      return summary && { conversation: conversation as SavedConversation, revision: summary.revision };
    },

    async save({ id, title, updatedAt, conversation }, { ifRevision }) {
      // A tool starts once this resolves, so the write must have reached the disk.
      const transaction = (await connect(name)).transaction(TABLES, 'readwrite', { durability: 'strict' });
      const summaries = transaction.objectStore('summaries');
      async function writeIfCurrent(): Promise<ThreadRevision> {
        if ((await summaries.get(id))?.revision !== ifRevision) return 'conflict';
        // A counter would begin again for a thread that is deleted and imported anew.
        const revision = createId();
        await Promise.all([
          transaction.objectStore('conversations').put(conversation, id),
          summaries.put({ id, title, updatedAt, revision }, id),
        ]);
        return revision;
      }
      const [outcome] = await Promise.all([writeIfCurrent(), transaction.done]);
      return outcome;
    },

    async remove(id) {
      const transaction = (await connect(name)).transaction(TABLES, 'readwrite');
      await Promise.all([
        ...TABLES.map((table) => transaction.objectStore(table).delete(id)),
        transaction.done,
      ]);
    },
  };
}

function connect(name: string): Promise<IDBPDatabase<Schema>> {
  const known = connections.get(name);
  if (known) return known;
  if (!globalThis.indexedDB) throw new DOMException('There is no IndexedDB here.', 'SecurityError');
  const forget = (): void => void connections.delete(name);
  const connection: Promise<IDBPDatabase<Schema>> = openDB<Schema>(`toolcards:${name}`, 1, {
    upgrade(database) {
      for (const table of TABLES) database.createObjectStore(table);
    },
    // Another tab wants to delete or upgrade the database, and would wait for this one for ever.
    blocking() {
      forget();
      void connection.then((database) => database.close());
    },
    terminated: forget,
  });
  connections.set(name, connection);
  connection.catch(forget);
  return connection;
}
