import { isDeepStrictEqual } from 'node:util';
import type OpenAI from 'openai';
import { openAiTransport } from 'toolcards/transports';
import type { BackEnd, ModelStep } from '../transports/back-ends';
import { sse, streamOf } from './event-stream';
import { fromChatCompletion } from './prompts';

type Chunk = OpenAI.ChatCompletionChunk;
type Body = OpenAI.ChatCompletionCreateParamsStreaming;
type Message = OpenAI.ChatCompletionMessageParam;

export interface Reply {
  events: unknown[];
  /** Fields that later requests must have on this reply's message, and on each of its calls. */
  wantsBack?: { message?: object; calls?: object[] };
}

/** A chunk as OpenAI sends it. `delta` is loosely typed, since other servers depart from the official shape. */
export function chunk(delta: object, reason: string | null = null): Chunk {
  const choice = { index: 0, delta, finish_reason: reason } as Chunk['choices'][number];
  return { id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model: 'm', choices: [choice] };
}

/** The events of a conforming response, with text and arguments in pieces of three code units. */
export function completion({ text = '', calls = [], hitsTokenLimit }: ModelStep): unknown[] {
  const pieces = (whole: string) => whole.match(/.{1,3}/gs) ?? [];
  const deltas: Chunk['choices'][number]['delta'][] = [
    { role: 'assistant', content: '', refusal: null },
    ...pieces(text).map((content) => ({ content })),
    ...calls.flatMap(([id, name, input], index) => [
      { tool_calls: [{ index, id, type: 'function' as const, function: { name, arguments: '' } }] },
      ...pieces(typeof input === 'string' ? input : JSON.stringify(input)).map((piece) => ({
        tool_calls: [{ index, function: { arguments: piece } }],
      })),
    ]),
  ];
  return [
    ...deltas.map((delta) => chunk(delta)),
    chunk({}, hitsTokenLimit ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop'),
    { ...chunk({}), choices: [], usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 } },
    '[DONE]',
  ];
}

const callsOf = (message: Message) =>
  ('tool_calls' in message ? message.tool_calls : []) as OpenAI.ChatCompletionMessageFunctionToolCall[];

function refuseUnless(condition: unknown, message: string) {
  if (!condition) throw new Error(message);
}

/** Throws for what OpenAI, or a server like it, answers with 400. */
function check({ model, messages, tools, stream }: Body, replies: Reply[]) {
  refuseUnless(model && stream, 'A model and stream are required');
  refuseUnless(tools?.length !== 0, 'Empty tools');
  const unanswered = new Set<string>();
  for (const message of messages) {
    if (message.role === 'tool') {
      refuseUnless(unanswered.delete(message.tool_call_id), 'A result without a call');
      refuseUnless(typeof message.content === 'string', 'A result that is no text');
      continue;
    }
    refuseUnless(unanswered.size === 0, 'An unanswered call');
    refuseUnless(!('tool_calls' in message) || message.tool_calls?.length, 'Empty tool_calls');
    refuseUnless(message.content || callsOf(message).length > 0, 'An empty message');
    for (const { id, type, function: called } of callsOf(message)) {
      refuseUnless(type === 'function' && /^.{1,40}$/.test(id) && !unanswered.has(id), 'A bad call id');
      refuseUnless(/^[\w-]{1,64}$/.test(called.name), 'A bad function name');
      refuseUnless(JSON.parse(called.arguments)?.constructor === Object, 'Arguments that are no object');
      unanswered.add(id);
    }
  }
  refuseUnless(unanswered.size === 0, 'An unanswered call');

  const has = (holder: object | undefined, fields: object = {}) =>
    Object.entries(fields).every(([key, value]) => isDeepStrictEqual(Reflect.get(holder ?? {}, key), value));
  messages
    .filter(({ role }) => role === 'assistant')
    .forEach((message, position) => {
      const { message: fields, calls = [] } = replies[position]?.wantsBack ?? {};
      const isEchoed = has(message, fields) && calls.every((call, at) => has(callsOf(message)[at], call));
      refuseUnless(isEchoed, 'A missing echo');
    });
}

/** A chat completions server that gives the replies in turn. `bodies` are the requests that it accepted. */
export function openAiServer(script: (Reply | unknown[])[]) {
  const replies = script.map((reply) => (Array.isArray(reply) ? { events: reply } : reply));
  const bodies: Body[] = [];
  async function handler(request: Request) {
    if (!new URL(request.url).pathname.endsWith('/chat/completions'))
      return new Response('', { status: 404 });
    const body = (await request.json()) as Body;
    try {
      check(body, replies);
    } catch (error) {
      const { message } = error as Error;
      return Response.json({ error: { message, type: 'invalid_request_error' } }, { status: 400 });
    }
    return streamOf(replies[bodies.push(body) - 1]!.events.map((event) => sse(event)));
  }
  return {
    handler,
    bodies,
    heard: () => (bodies.at(-1)?.messages ?? []).flatMap(transcribe),
    prompts: () => bodies.map(fromChatCompletion),
  };
}

function transcribe(message: Message): string[] {
  if (message.role === 'tool') return [`result ${message.tool_call_id}: ${message.content}`];
  return [
    ...(message.content ? [`${message.role}: ${message.content}`] : []),
    ...callsOf(message).map(({ id, function: called }) => `call ${id}: ${called.name} ${called.arguments}`),
  ];
}

export const OPENAI_BACK_END: BackEnd = {
  name: 'openAiTransport',
  connect: (baseUrl, options) => openAiTransport({ baseUrl, model: 'm', ...options }),
  route: (steps) => openAiServer(steps.map(completion)),
  endMarker: '"finish_reason":"',
};
