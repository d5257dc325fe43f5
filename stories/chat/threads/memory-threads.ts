import type { Thread, ThreadStore } from 'toolcards';

const HOUR = 3_600_000;

/** A finished thread of one question and its answer. */
export function pastThread(question: string, answer: string, hoursAgo: number): Thread {
  const id = `past-${hoursAgo}`;
  const steps = [{ id: 'step', parts: [{ type: 'text' as const, content: answer }] }];
  return {
    id,
    title: question,
    updatedAt: Date.now() - hoursAgo * HOUR,
    conversation: {
      version: 2,
      threadId: id,
      messages: [
        { role: 'user', id: `${id}-question`, content: question },
        { role: 'assistant', id: `${id}-answer`, steps },
      ],
    },
  };
}

/** A store that ends with its story, so that each visit starts the same. */
export function memoryThreads(threads: readonly Thread[] = []): ThreadStore {
  const rows = new Map(threads.map((thread) => [thread.id, { ...thread, revision: 1 }]));
  return {
    // A tab remembers its place in each store, by this id.
    id: `memory-${Math.random()}`,
    list: () => Promise.resolve([...rows.values()]),
    load: (id) => Promise.resolve(rows.get(id)),
    save(thread, { ifRevision }) {
      const stored = rows.get(thread.id)?.revision;
      if (stored !== ifRevision) return Promise.resolve('conflict');
      const revision = (stored ?? 0) + 1;
      rows.set(thread.id, { ...thread, revision });
      return Promise.resolve(revision);
    },
    remove: (id) => Promise.resolve(void rows.delete(id)),
  };
}
