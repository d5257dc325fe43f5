/** Proxies commonly close a connection after 30 or 60 seconds of silence. */
const KEEP_ALIVE_MS = 15_000;
const COMMENT = ': keep-alive\n\n';

/** The event stream with a comment in each long silence. Early versions of ai 6 and 7 cannot do this themselves. */
export function keepAlive(events: ReadableStream<Uint8Array>): ReadableStream<Uint8Array> {
  const reader = events.getReader();
  let timer: ReturnType<typeof setInterval> | undefined;
  let isCancelled = false;
  return new ReadableStream({
    async pull(controller) {
      timer = setInterval(() => controller.enqueue(new TextEncoder().encode(COMMENT)), KEEP_ALIVE_MS);
      const { value } = await reader.read().finally(() => clearInterval(timer));
      if (isCancelled) return;
      if (value) controller.enqueue(value);
      else controller.close();
    },
    cancel(reason) {
      isCancelled = true;
      clearInterval(timer);
      return reader.cancel(reason);
    },
  });
}
