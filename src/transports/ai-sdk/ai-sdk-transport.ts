import type { Transport } from '../../core/transport';
import { awaitStep } from '../http/await-step';
import type { HttpTransportOptions } from '../http/http-options';
import { toUiMessages } from './ui-messages';

export interface AiSdkTransportOptions extends HttpTransportOptions {
  /** The URL of a route that answers with `toUIMessageStreamResponse()`. */
  api: string;
}

const NOT_LOADED = 'Nothing was sent, as part of this app did not load. Try again, or reload the page';

const loadExchange = (): Promise<typeof import('./exchange')> => import('./exchange');

/**
 * Talks to a Vercel AI SDK route. The body is the one `useChat` sends, plus `instructions` and the browser's
 * tools as `tools: { [name]: { description, parameters } }`, which the route declares without `execute`.
 *
 * @example
 * aiSdkTransport({ api: '/api/chat', headers: async () => ({ authorization: await getToken() }) });
 */
export function aiSdkTransport(options: AiSdkTransportOptions): Transport {
  // Loads in the background, so that the first message need not wait. A request reports any failure.
  loadExchange().catch(() => undefined);

  return async function* (request) {
    const messages = toUiMessages(request.messages);
    const last = messages.at(-1);
    const payload = {
      id: request.threadId,
      messages,
      trigger: 'submit-message',
      messageId: last?.role === 'assistant' ? last.id : undefined,
      tools: Object.fromEntries(
        request.tools.map(({ name, description, parameters }) => [name, { description, parameters }]),
      ),
      instructions: request.instructions,
    };
    // Before the request, which may run something and must not go out if its response cannot be read.
    const { exchange } = await awaitStep(loadExchange(), NOT_LOADED, request.signal);
    yield* exchange(payload, request, options);
  };
}
