import { createId } from '../../core/create-id';
import type { Json } from '../../core/values/json';
import type { Transport } from '../../core/transport';
import type { HttpTransportOptions } from '../http/http-options';
import { postForEvents } from '../http/post-for-events';
import { portable } from '../portable/portable';
import { toWireHistory } from './history';
import { readResponse } from './read-response';
import { EXPIRED, planResume } from './resume';
import { latestState } from './state';

export interface AgUiTransportOptions extends HttpTransportOptions {
  /** The agent's endpoint: the URL that AG-UI's `HttpAgent` would be given. */
  url: string;
}

/**
 * Talks to an AG-UI agent. The browser's tools go with each run, and the agent's interrupts become approvals.
 *
 * @example
 * agUiTransport({ url: '/api/agent', body: { forwardedProps: { plan: 'team' } } });
 */
export function agUiTransport(options: AgUiTransportOptions): Transport {
  return portable(async function* (request) {
    const { threadId, tools, instructions, signal } = request;
    const runId = createId();
    const resume = planResume(request.messages);
    const messages = toWireHistory(request.messages, resume);
    // The agent's patches apply to the state that it was sent.
    const state = (options.body?.state as Json | undefined) ?? latestState(request.messages);
    const payload = {
      threadId,
      runId,
      messages,
      tools,
      context: instructions ? [{ description: 'Instructions from the app', value: instructions }] : [],
      state,
      forwardedProps: {},
      protocolVersion: '1.0',
      resume: resume.entries.length > 0 ? resume.entries : undefined,
    };
    for (const { id } of resume.expired) yield { type: 'tool_error', id, error: EXPIRED };
    const stream = postForEvents(options.url, payload, options, signal);
    yield* readResponse(stream, request, { runId, messages, state, resume });
  });
}
