import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { createId } from '../../core/create-id';
import type { SavedConversation } from '../../core/saved/format';
import type { StoredThread, Thread, ThreadRevision, ThreadStore, ThreadSummary } from './thread-store';

// The conversations are apart from their summaries, so that listing and comparing read none of them.
interface Schema extends DBSchema {
  summaries: { key: string; value: ThreadSummary & { revision: ThreadRevision } };
  conversations: { key: string; value: SavedConversation };
}

type Database = IDBPDatabase<Schema>;

const TABLES = ['summaries', 'conversations'] as const;

/** The errors of a connection that is closed, and of one whose process Safari has ended. */
const LOST_CONNECTION = ['InvalidStateError', 'UnknownError'];

let hasAskedToPersist = false;
const connections = /* @__PURE__ */ new Map<string, Promise<Database>>();

/**
 * A store in this browser's IndexedDB, shared by the tabs of one origin that use the same `name`. It opens
 * nothing until it is used, so it may be called on a server, and on every render.
 */
export function indexedDbThreads(name: string): ThreadStore {
  if (typeof name !== 'string' || !name)
    throw new TypeError("`indexedDbThreads` needs a name, such as 'app'.");

  return {
    id: `indexedDB:${name}`,
    list: () => withDatabase(name, list),
    load: (id) => withDatabase(name, (database) => load(database, id)),
    save(thread, { ifRevision }) {
      askToPersist();
      return withDatabase(name, (database) => save(database, thread, ifRevision));
    },
    remove: (id) => withDatabase(name, (database) => remove(database, id)),
  };
}

async function list(database: Database): Promise<ThreadSummary[]> {
  const rows = await database.getAll('summaries');
  return rows.map(({ id, title, updatedAt }) => ({ id, title, updatedAt }));
}

async function load(database: Database, id: string): Promise<StoredThread | undefined> {
  const transaction = database.transaction(TABLES);
  const [summary, conversation] = await Promise.all([
    transaction.objectStore('summaries').get(id),
    transaction.objectStore('conversations').get(id),
    transaction.done,
  ]);
  // A summary whose conversation has gone is a damaged thread, which the provider reports.
  return summary && { conversation: conversation as SavedConversation, revision: summary.revision };
}

async function save(
  database: Database,
  { id, title, updatedAt, conversation }: Thread,
  ifRevision: ThreadRevision | undefined,
): Promise<ThreadRevision> {
  // A tool starts once this resolves, so the write must have reached the disk.
  const transaction = database.transaction(TABLES, 'readwrite', { durability: 'strict' });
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
}

async function remove(database: Database, id: string): Promise<void> {
  const transaction = database.transaction(TABLES, 'readwrite');
  await Promise.all([...TABLES.map((table) => transaction.objectStore(table).delete(id)), transaction.done]);
}

/** Safari clears a site's storage after a week without a visit, and any browser does when it is short of space. */
function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // A page that is served over plain HTTP has no `storage`.
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}

/** iOS closes the connection of a page in the background with no event, so only an error tells of it. */
async function withDatabase<Value>(
  name: string,
  task: (database: Database) => Promise<Value>,
): Promise<Value> {
  const connection = connect(name);
  const database = await connection;
  try {
    return await task(database);
  } catch (error) {
    if (!LOST_CONNECTION.includes((error as Error | null)?.name ?? '')) throw error;
    if (connections.get(name) === connection) connections.delete(name);
    database.close();
    return task(await connect(name));
  }
}

function connect(name: string): Promise<Database> {
  const known = connections.get(name);
  if (known) return known;
  if (!globalThis.indexedDB) throw new DOMException('There is no IndexedDB here.', 'SecurityError');
  const forget = (): void => void connections.delete(name);
  const connection: Promise<Database> = openDB<Schema>(`toolcards:${name}`, 1, {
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
