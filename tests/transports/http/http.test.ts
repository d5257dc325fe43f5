import { afterEach, expect, test, vi } from 'vitest';
import type { HttpTransportOptions } from '../../../src/transports/http/http-options';
import { postForEvents } from '../../../src/transports/http/post-for-events';
import { collect, sse, streamOf } from '../../support/event-stream';
import { serve } from '../../support/loopback';

const never = () => new Promise<never>(() => {});
const post = (options: HttpTransportOptions, url = '/chat', signal = new AbortController().signal) =>
  postForEvents(url, { id: 'thread' }, options, signal);
const read = (response: Response) => collect(post({ fetch: async () => response }));

afterEach(() => void vi.useRealTimers());

test('sends fresh headers, extra fields and credentials', async () => {
  const url = await serve(async (request) =>
    streamOf([sse({ body: await request.json(), headers: Object.fromEntries(request.headers) })]),
  );
  let token = 0;
  const options = {
    headers: async () => ({ Authorization: `Bearer ${++token}` }),
    body: { team: 7 },
    credentials: 'include' as const,
    fetch: vi.fn(fetch),
  };
  await collect(post(options, url));
  expect(await collect(post(options, url))).toMatchObject([
    {
      body: { id: 'thread', team: 7 },
      headers: { authorization: 'Bearer 2', accept: 'text/event-stream', 'content-type': 'application/json' },
    },
  ]);
  expect(options.fetch.mock.calls[0]?.[1]?.credentials).toBe('include');
});

test('reads a mislabelled stream with a BOM, CRLF, comments and empty events', async () => {
  const body = '\uFEFFdata: {"a":\r\ndata: 1}\r\n\r\n: ping\r\n\r\ndata:\r\n\r\ndata: [DONE]\r\n\r\n';
  expect(await read(new Response(body))).toEqual([{ a: 1 }, '[DONE]']);
});

test.each([
  [400, '{"message":"No model","error":"Bad Request"}', 'HTTP 400: No model'],
  [400, '[{"error":{"code":400,"message":"Wrapped"}}]', 'HTTP 400: Wrapped'],
  [
    400,
    JSON.stringify({
      error: { message: 'Provider returned error', metadata: { raw: '{"error":{"message":"Bad schema"}}' } },
    }),
    'HTTP 400: Provider returned error: Bad schema',
  ],
  [400, '{"error":{"metadata":{"raw":{"message":"Too long"}}}}', 'HTTP 400: Too long'],
  [403, '{"detail":"Not yours"}', 'HTTP 403: Not yours'],
  [422, '{"code":7}', 'HTTP 422: {"code":7}'],
  [500, 'x'.repeat(1_000_000), `HTTP 500: ${'x'.repeat(500)}…`],
  [502, '\n<html><body>Oh</body></html>', 'HTTP 502: an HTML page'],
  [200, '<html><TITLE>\n Sign in </TITLE></html>', 'HTTP 200 with no event stream: Sign in'],
  [200, '{"error":"Quota used up"}', 'HTTP 200 with no event stream: Quota used up'],
  [204, null, 'HTTP 204 with no event stream.'],
])('answer %# names its cause', async (status, body, message) => {
  await expect(read(new Response(body, { status }))).rejects.toHaveProperty(
    'message',
    `The server answered ${message}`,
  );
});

test.each([
  [{ 'retry-after': '20' }, 'Slow down. Try again in 20 s.'],
  [{ 'retry-after-ms': '1500' }, 'Slow down. Try again in 2 s.'],
  [
    { 'retry-after': 'Tue, 01 Jan 2030 00:01:00 GMT', date: 'Tue, 01 Jan 2030 00:00:00 GMT' },
    'Slow down. Try again in 60 s.',
  ],
  [{ 'retry-after': 'soon' }, 'Slow down'],
])('a 429 with %j says how long to wait', async (headers, message) => {
  await expect(read(new Response('Slow down', { status: 429, headers }))).rejects.toThrow(
    new Error(`The server answered HTTP 429: ${message}`),
  );
});

test.each([': keepalive', ':', 'ping', '[KEEP-ALIVE]'])(
  'the event "%s" only keeps the connection alive',
  async (data) => {
    expect(await read(new Response(`data: ${data}\n\ndata: {"a":1}\n\n`))).toEqual([{ a: 1 }]);
  },
);

test("an error's status outlives the loss of its body", async () => {
  await expect(read(streamOf(['Busy'], 'break', { status: 503 }))).rejects.toThrow('HTTP 503: Busy');
});

test.each(['{"type":', 'null'])('the malformed event %s fails after the events before it', async (data) => {
  const events = post({ fetch: async () => streamOf([sse({ a: 1 }, data)]) });
  expect((await events.next()).value).toEqual({ a: 1 });
  await expect(events.next()).rejects.toThrow(`malformed event: ${data}`);
});

test('a failure before the answer says which step failed, and hides the query', async () => {
  const fail = () => Promise.reject(new Error('Nope'));
  await expect(collect(post({ headers: fail }))).rejects.toThrow('Could not get the request headers: Nope');
  await expect(collect(post({ fetch: fail }, '/chat?key=1'))).rejects.toThrow(
    'reach the server at /chat: Nope',
  );
});

test('an event may have 32 MB, and a longer one is refused without reading on', async () => {
  const megabyte = 'x'.repeat(2 ** 20);
  const largest = JSON.stringify({ a: megabyte.repeat(32).slice(8) });
  expect(await read(streamOf([`data: ${largest}`, '\n\n']))).toHaveLength(1);
  await expect(read(streamOf([sse(`${largest} `)]))).rejects.toThrow('32 MB');

  let sent = 0;
  function* endless() {
    yield 'data: ';
    while (++sent) yield megabyte;
  }
  await expect(read(streamOf(endless()))).rejects.toThrow('32 MB');
  expect(sent).toBe(33);
});

test.each([
  ['the headers', never],
  ['the body', async () => streamOf([sse({})], 'hang')],
])('five silent minutes while waiting for %s fail the request', async (_, fetch) => {
  vi.useFakeTimers();
  const failed = vi.fn();
  collect(post({ fetch })).catch(failed);
  await vi.advanceTimersByTimeAsync(299_999);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(failed).toHaveBeenCalledWith(new Error('The server sent nothing for 300 s.'));
});

test.each([1000, Infinity])('comments keep a stream alive with a limit of %d ms', async (idleTimeoutMs) => {
  vi.useFakeTimers();
  const pieces = [': ping\n', ': ping\n', sse({ a: 1 })];
  const body = new ReadableStream({
    async pull(controller) {
      await new Promise((resolve) => setTimeout(resolve, 900));
      if (pieces.length > 0) controller.enqueue(new TextEncoder().encode(pieces.shift()));
      else controller.close();
    },
  });
  const events = collect(post({ idleTimeoutMs, fetch: async () => new Response(body) }));
  await vi.advanceTimersByTimeAsync(3600);
  expect([await events, vi.getTimerCount()]).toEqual([[{ a: 1 }], 0]);
});

test('the connection closes when the consumer stops', async () => {
  const route = vi.fn((_: Request) => streamOf([sse({})], 'hang'));
  const events = post({}, await serve(route));
  await events.next();
  await events.return(undefined);
  await vi.waitFor(() => expect(route.mock.calls[0]?.[0].signal.aborted).toBe(true), 20_000);
});

test('an abort while the headers are being fetched sends nothing', async () => {
  const stop = new AbortController();
  const fetch = vi.fn(never);
  const events = collect(post({ fetch, headers: async () => (stop.abort(), {}) }, '/chat', stop.signal));
  await expect(events).rejects.toMatchObject({ name: 'AbortError' });
  expect(fetch).not.toHaveBeenCalled();
});
