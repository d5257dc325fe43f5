/** Server-sent events, with a string as it is and anything else as JSON. */
export function sse(...events: unknown[]) {
  return events
    .map((event) => `data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`)
    .join('');
}

/** How a body ends after its last piece: properly, with a broken connection, or never. */
export type Ending = 'close' | 'break' | 'hang';

export function streamOf(
  pieces: Iterable<string | Uint8Array>,
  ending: Ending = 'close',
  init?: ResponseInit,
) {
  const rest = pieces[Symbol.iterator]();
  const body = new ReadableStream<Uint8Array>(
    {
      pull(controller) {
        const { done, value } = rest.next();
        if (!done) controller.enqueue(typeof value === 'string' ? new TextEncoder().encode(value) : value);
        else if (ending === 'close') controller.close();
        else if (ending === 'break') controller.error(new Error('connection reset'));
      },
    },
    { highWaterMark: 0 },
  );
  return new Response(body, { headers: { 'content-type': 'text/event-stream' }, ...init });
}

export async function collect<T>(items: AsyncIterable<T>) {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}
