import type { IncomingHttpHeaders } from 'node:http';

const LOOPBACK_ADDRESS = /^(::1$|(::ffff:)?127\.)/;
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** The route may hold a real API key, so it refuses other machines, other sites and DNS rebinding. */
export function isLocalRequest(request: {
  socket: { remoteAddress?: string };
  headers: IncomingHttpHeaders;
}): boolean {
  const { host = '', origin } = request.headers;
  return (
    LOOPBACK_ADDRESS.test(request.socket.remoteAddress ?? '') &&
    LOOPBACK_HOST.test(host) &&
    (origin === undefined || origin === `http://${host}` || origin === `https://${host}`)
  );
}
