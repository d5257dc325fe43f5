import { serverThreads } from '../../../stories/chat/threads/server-threads';
import { serve } from '../../support/loopback';

/** A loopback server of threads, for the guide's store. `intercept` may delay, replace or lose an answer. */
export async function threadServer() {
  const rows = new Map();
  const saves = [];

  async function answer(request: Request) {
    const id = decodeURIComponent(new URL(request.url).pathname.slice('/threads/'.length));
    if (!id)
      return Response.json([...rows.values()].map(({ id, title, updatedAt }) => ({ id, title, updatedAt })));
    if (request.method === 'GET')
      return rows.has(id) ? Response.json(rows.get(id)) : new Response(null, { status: 404 });
    if (request.method === 'DELETE') return Response.json(rows.delete(id));
    const { thread, ifRevision } = await request.json();
    if (rows.get(id)?.revision !== ifRevision) return new Response(null, { status: 409 });
    const revision = (ifRevision ?? 0) + 1;
    rows.set(id, { ...thread, revision });
    saves.push(thread);
    return Response.json({ revision });
  }

  const server = { rows, saves, intercept: undefined, store: () => serverThreads(`${url}/threads`) };
  const url = await serve((request) => server.intercept?.(request, () => answer(request)) ?? answer(request));
  return server;
}
