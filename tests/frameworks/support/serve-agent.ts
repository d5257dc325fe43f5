import type { AbstractAgent } from '@ag-ui/client';
import { serve } from '../../support/loopback';

/** Serves a framework's AG-UI adapter for the current test. Each run gets its own, as in an app's route. */
export function serveAgent(createAgent: () => AbstractAgent) {
  return serve(async (request) => {
    const events = createAgent().run(await request.json());
    let subscription;
    const body = new ReadableStream<string>({
      start(controller) {
        const send = (event) => controller.enqueue(`data: ${JSON.stringify(event)}\n\n`);
        subscription = events.subscribe({
          next: send,
          error({ message }) {
            send({ type: 'RUN_ERROR', message });
            controller.close();
          },
          complete: () => controller.close(),
        });
      },
      cancel: () => subscription.unsubscribe(),
    });
    return new Response(body.pipeThrough(new TextEncoderStream()), {
      headers: { 'content-type': 'text/event-stream' },
    });
  });
}
