import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export type Handler = (request: Request) => Response | Promise<Response>;

/** Serves a fetch-style handler on a free loopback port. A body that fails drops the connection. */
async function listen(handler: Handler) {
  const server = createServer(async (incoming, outgoing) => {
    const gone = new AbortController();
    outgoing.on('close', () => outgoing.writableFinished || gone.abort());
    const request = new Request(`http://${incoming.headers.host}${incoming.url}`, {
      method: incoming.method,
      headers: incoming.headers as Record<string, string>,
      body: incoming.method === 'POST' ? new Uint8Array(await buffer(incoming)) : undefined,
    });
    // A Request holds its link to another signal weakly, so garbage collection could break it mid-test.
    Object.defineProperty(request, 'signal', { value: gone.signal });
    try {
      await write(await handler(request), outgoing);
    } catch (error) {
      if (outgoing.headersSent) outgoing.destroy();
      else outgoing.writeHead(500).end(String(error));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

async function write(response: Response, outgoing: ServerResponse) {
  outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
  const reader = response.body?.getReader();
  outgoing.on('close', () => reader?.cancel().catch(() => undefined));
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const { value } = chunk;
    await new Promise((sent) => outgoing.write(value, sent));
  }
  outgoing.end();
}

/** The URL of a server that lasts as long as the current test. */
export async function serve(handler: Handler) {
  const { url, close } = await listen(handler);
  onTestFinished(close);
  return url;
}

/** The URL of a loopback port that was just opened and closed. */
export async function deadServer() {
  const { url, close } = await listen(() => new Response());
  await close();
  return url;
}
