import { createUIMessageStreamResponse, type UIMessageChunk } from 'ai';
import { keepAlive } from './keep-alive';

/**
 * Streams the chunks as a response. It calls `onGone` when the body is cancelled, which on some servers is
 * the only sign that the browser has left.
 */
export function streamResponse(
  chunks: ReadableStream<UIMessageChunk>,
  describeError: (error: unknown) => string,
  onGone: () => void,
): Response {
  const reader = chunks.getReader();
  let isCancelled = false;
  const stream = new ReadableStream<UIMessageChunk>({
    async pull(controller) {
      const { value } = await reader.read().catch((error: unknown) => {
        const errorText = describeError(error);
        if (!isCancelled) controller.enqueue({ type: 'error', errorText });
        return { value: undefined };
      });
      if (isCancelled) return;
      if (value) controller.enqueue(value);
      else controller.close();
    },
    cancel() {
      isCancelled = true;
      onGone();
      // Cancelling a stream that has already failed rejects.
      reader.cancel().catch(() => undefined);
    },
  });
  const { body, headers } = createUIMessageStreamResponse({ stream });
  return new Response(body && keepAlive(body), { headers });
}
