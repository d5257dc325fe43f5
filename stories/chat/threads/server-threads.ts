import type { StoredThread, ThreadStore, ThreadSummary } from 'toolcards';

/** `api` names the user, as in `/api/users/42/threads`. */
export function serverThreads(api: string): ThreadStore {
  const urlOf = (id: string): string => `${api}/${encodeURIComponent(id)}`;

  async function request(url: string, init?: RequestInit, expected?: number): Promise<Response> {
    const response = await fetch(url, { cache: 'no-store', ...init });
    if (response.ok || response.status === expected) return response;
    throw new Error(`The server answered HTTP ${response.status}.`);
  }

  return {
    id: api,
    list: async () => (await (await request(api)).json()) as ThreadSummary[],
    async load(id) {
      const response = await request(urlOf(id), {}, 404);
      return response.ok ? ((await response.json()) as StoredThread) : undefined;
    },
    async save(thread, { ifRevision }) {
      const body = JSON.stringify({ thread, ifRevision });
      const headers = { 'content-type': 'application/json' };
      const response = await request(urlOf(thread.id), { method: 'POST', headers, body }, 409);
      return response.ok ? ((await response.json()) as { revision: number }).revision : 'conflict';
    },
    remove: async (id) => void (await request(urlOf(id), { method: 'DELETE' })),
  };
}
