import { createUIMessageStreamResponse, type UIMessageChunk } from 'ai';

/** Sends the chunks. `onGone` is for servers that tell of a lost browser only by cancelling the body. */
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
  return createUIMessageStreamResponse({ stream });
}
