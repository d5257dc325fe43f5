import type { Transport } from '../../core/transport';
import { withAlternatingRoles } from '../alternating-roles';
import type { HttpTransportOptions } from '../http/http-options';
import { postForEvents } from '../http/post-for-events';
import { portable } from '../portable/portable';
import { readResponse } from './read-response';
import { roleAfter } from './role-after';
import { toUiMessages } from './ui-messages';

export interface AiSdkTransportOptions extends HttpTransportOptions {
  /** The URL of a route that answers with `toUIMessageStreamResponse()`. */
  api: string;
}

/**
 * Talks to a Vercel AI SDK route. The body is the one `useChat` sends, plus `instructions` and the browser's
 * tools as `tools: { [name]: { description, parameters } }`, which the route declares without `execute`.
 *
 * @example
 * aiSdkTransport({ api: '/api/chat', headers: async () => ({ authorization: await getToken() }) });
 */
export function aiSdkTransport(options: AiSdkTransportOptions): Transport {
  return portable(async function* (request) {
    const messages = toUiMessages(withAlternatingRoles(request.messages, roleAfter));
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
    yield* readResponse(postForEvents(options.api, payload, options, request.signal), request);
  });
}
