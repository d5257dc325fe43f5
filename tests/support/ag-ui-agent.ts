import type { BaseEvent, Message, RunAgentInput } from '@ag-ui/core';
import { EventSchema, RunAgentInputSchema } from '@ag-ui/core/schemas';
import { EventEncoder } from '@ag-ui/encoder';
import { agUiTransport } from 'toolcards/transports';
import type { BackEnd } from '../transports/back-ends';
import { streamOf } from './event-stream';
import { fromAgUiInput } from './prompts';

export type AgUiEvent = { type: string; [field: string]: unknown };

/** The events after `RUN_STARTED`, which `RUN_FINISHED` follows unless they end the run; or a raw response. */
export type Run = AgUiEvent[] | ((input: RunAgentInput) => AgUiEvent[] | Response);

export const started = { type: 'RUN_STARTED', threadId: 'thread', runId: 'run' };

export const finished = (outcome?: object) => ({ ...started, type: 'RUN_FINISHED', outcome });

export const interrupted = (...interrupts: object[]) => finished({ type: 'interrupt', interrupts });

export const say = (messageId: string, delta: string, fields?: object) => [
  { type: 'TEXT_MESSAGE_START', messageId, role: 'assistant', ...fields },
  { type: 'TEXT_MESSAGE_CONTENT', messageId, delta },
  { type: 'TEXT_MESSAGE_END', messageId },
];

export function call(toolCallId: string, toolCallName: string, input: unknown, parentMessageId?: string) {
  const text = typeof input === 'string' ? input : JSON.stringify(input);
  return [
    { type: 'TOOL_CALL_START', toolCallId, toolCallName, parentMessageId },
    ...[text.slice(0, 5), text.slice(5)].map((delta) => ({ type: 'TOOL_CALL_ARGS', toolCallId, delta })),
    { type: 'TOOL_CALL_END', toolCallId },
  ];
}

export const result = (toolCallId: string, content: unknown) => ({
  type: 'TOOL_CALL_RESULT',
  messageId: `result-${toolCallId}`,
  toolCallId,
  content,
});

/** The events, tagged as a sub-agent's. */
export const by = (subagentRunId: string, events: AgUiEvent[]) =>
  events.map((event) => ({ ...event, subagentRunId }));

/** The events between a sub-agent's start, which has the `fields`, and its `end`. */
export const subagent = (subagentRunId: string, fields: object, events: AgUiEvent[], end: object = {}) => [
  { type: 'SUBAGENT_STARTED', subagentRunId, name: 'researcher', ...fields },
  ...events,
  { type: 'SUBAGENT_FINISHED', subagentRunId, ...end },
];

/** An agent that plays one run for each request. The official schemas check every request and every event. */
export function agUiAgent(runs: Run[]) {
  const inputs: RunAgentInput[] = [];
  async function handler(request: Request) {
    const body = await request.json();
    RunAgentInputSchema.parse(body);
    const run = runs[inputs.push(body) - 1] ?? [];
    const events = typeof run === 'function' ? run(body) : run;
    if (events instanceof Response) return events;
    const encoder = new EventEncoder({ accept: request.headers.get('accept') ?? undefined });
    const hasEnd = /^RUN_(FINISHED|ERROR)$/.test(events.at(-1)?.type ?? '');
    const all = [started, ...events, ...(hasEnd ? [] : [finished()])];
    return streamOf(
      all.map((event) => encoder.encodeBinary(EventSchema.parse(event) as BaseEvent)),
      'close',
      { headers: { 'content-type': encoder.getContentType() } },
    );
  }
  return { handler, inputs };
}

/** How `transcript` shows the message that stands in for a turn that the model missed. */
export const MISSED_TURN = 'assistant: (This turn ended before I answered.)';

export function transcript(messages: Message[] = []) {
  return messages.flatMap((message) => {
    if (message.role === 'tool') return `result ${message.toolCallId}: ${message.content}`;
    const calls = (message.role === 'assistant' && message.toolCalls) || [];
    return [
      ...(message.content ? [`${message.role}: ${message.content}`] : []),
      ...calls.map(({ id, function: { name, arguments: text } }) => `call ${id}: ${name} ${text}`),
    ];
  });
}

export const AG_UI_BACK_END: BackEnd = {
  name: 'agUiTransport',
  connect: (url, options) => agUiTransport({ url, ...options }),
  route(steps) {
    const { handler, inputs } = agUiAgent(
      steps.map(({ text, calls = [], hitsTokenLimit }, index) => [
        ...(text ? say(`m${index}`, text) : []),
        ...calls.flatMap(([id, name, input]) => call(id, name, input, `m${index}`)),
        // AG-UI has no finish reasons, so an agent reports this as an error.
        ...(hitsTokenLimit ? [{ type: 'RUN_ERROR', message: 'The model reached its token limit.' }] : []),
      ]),
    );
    return {
      handler,
      heard: () => transcript(inputs.at(-1)?.messages),
      prompts: () => inputs.map(fromAgUiInput),
    };
  },
  endMarker: '"type":"RUN_FINISHED"',
};
