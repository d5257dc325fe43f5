import { Agent, type ToolCallDisplay, type TransportEvent, type TransportRequest } from 'toolcards/core';
import { z } from 'zod';

export const tick = () => new Promise((resolve) => setTimeout(resolve));

export const callEvent = (id, name, input: unknown = {}): TransportEvent => ({
  type: 'tool_call',
  id,
  name,
  input,
});
export const text = (delta): TransportEvent => ({ type: 'text', delta });
export const FINISH: TransportEvent = { type: 'finish' };

/** A transport whose responses the test writes, event by event. */
export function manualTransport() {
  const requests: TransportRequest[] = [];
  const responses: ReadableStreamDefaultController[] = [];
  async function* transport(request) {
    requests.push(request);
    const reader = new ReadableStream({ start: (controller) => void responses.push(controller) }).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  }
  return { transport, requests, response: () => responses.at(-1) };
}

export const callsOf = (messages): ToolCallDisplay[] =>
  messages.flatMap((message) => message.blocks ?? []).flatMap((block) => block.toolCalls ?? []);

export const makeTool = (name, fields = {}) => ({
  name,
  description: `The ${name} tool`,
  parameters: z.object({ id: z.string().optional() }),
  execute: () => 'ok',
  ...fields,
});

/** An agent on a manual transport. `respond` writes events to the latest response and lets them settle. */
export function setUp(options = {}) {
  const { transport, requests, response } = manualTransport();
  const events = [];
  const agent = new Agent({ transport, onEvent: (event) => events.push(event), ...options });
  return {
    agent,
    requests,
    events,
    calls: () => callsOf(agent.getMessages()),
    statuses: () => callsOf(agent.getMessages()).map((call) => call.status),
    lastMessage: () => agent.getMessages().at(-1),
    /** The calls in the latest request's history. */
    answers: () => requests.at(-1).messages.flatMap((message) => message.toolCalls ?? []),
    async send(message = 'Go') {
      const count = requests.length;
      void agent.sendMessage(message);
      // A schema converter may have to load first.
      while (requests.length === count && agent.getIsStreaming()) await tick();
    },
    async respond(...sent: TransportEvent[]) {
      for (const event of sent) response().enqueue(event);
      await tick();
    },
    async cut(error?) {
      if (error) response().error(error);
      else response().close();
      await tick();
    },
  };
}
