import {
  convertToModelMessages,
  jsonSchema,
  safeValidateUIMessages,
  simulateReadableStream,
  streamText,
  tool,
  type JSONSchema7,
} from 'ai';
import { MockLanguageModelV3 } from 'ai/test';

type Stream = Awaited<ReturnType<MockLanguageModelV3['doStream']>>['stream'];
export type ModelPart = Stream extends ReadableStream<infer Part> ? Part : never;
export type ModelCall = MockLanguageModelV3['doStreamCalls'][number];
type FinishReason = Extract<ModelPart, { type: 'finish' }>['finishReason']['unified'];

export function say(text: string): ModelPart[] {
  return [
    { type: 'text-start', id: '0' },
    ...text.split(/(?<= )/).map((delta) => ({ type: 'text-delta' as const, id: '0', delta })),
    { type: 'text-end', id: '0' },
  ];
}

/** A call whose arguments arrive in two pieces. A string is sent as it is, so it can be broken JSON. */
export function callTool(
  id: string,
  toolName: string,
  args: unknown,
  extra: Partial<Extract<ModelPart, { type: 'tool-call' }>> = {},
): ModelPart[] {
  const input = typeof args === 'string' ? args : JSON.stringify(args);
  return [
    { type: 'tool-input-start', id, toolName, providerExecuted: extra.providerExecuted },
    { type: 'tool-input-delta', id, delta: input.slice(0, 5) },
    { type: 'tool-input-delta', id, delta: input.slice(5) },
    { type: 'tool-input-end', id },
    { type: 'tool-call', toolCallId: id, toolName, input, ...extra },
  ];
}

export function finish(unified: FinishReason): ModelPart {
  const inputTokens = { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 };
  const outputTokens = { total: 1, text: 1, reasoning: 0 };
  return { type: 'finish', finishReason: { unified, raw: unified }, usage: { inputTokens, outputTokens } };
}

export interface RouteOptions {
  /** Passed to `streamText`. Its `tools` are the server's own. */
  settings?: Partial<Omit<Parameters<typeof streamText>[0], 'prompt' | 'messages'>>;
  response?: Parameters<ReturnType<typeof streamText>['toUIMessageStreamResponse']>[0];
}

/** A chat route on the real SDK, which refuses any body that the SDK's own validation would. */
export function aiRoute(
  steps: ModelPart[][] | ((call: ModelCall) => ModelPart[]),
  { settings, response }: RouteOptions = {},
) {
  const model: MockLanguageModelV3 = new MockLanguageModelV3({
    async doStream(call) {
      const parts = typeof steps === 'function' ? steps(call) : steps[model.doStreamCalls.length - 1];
      if (!parts) throw new Error('The mock model has no more steps.');
      const reason = parts.some((part) => part.type === 'tool-call') ? 'tool-calls' : 'stop';
      const chunks = parts.at(-1)?.type === 'finish' ? parts : [...parts, finish(reason)];
      return { stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
    },
  });

  async function handler(request: Request) {
    const body = (await request.json()) as {
      messages: unknown;
      instructions?: string;
      tools: Record<string, { description: string; parameters: JSONSchema7 }>;
    };
    const checked = await safeValidateUIMessages({
      messages: body.messages,
      tools: (settings?.tools ?? {}) as never,
    });
    if (!checked.success) return new Response(checked.error.message, { status: 400 });
    const browserTools = Object.entries(body.tools).map(([name, { description, parameters }]) => [
      name,
      tool({ description, inputSchema: jsonSchema(parameters) }),
    ]);
    return streamText({
      model,
      system: body.instructions,
      onError: () => undefined,
      ...settings,
      messages: await convertToModelMessages(checked.data),
      tools: { ...Object.fromEntries(browserTools), ...settings?.tools },
    }).toUIMessageStreamResponse(response);
  }

  return { handler, modelCalls: model.doStreamCalls };
}

/** A prompt as one line for each part, in the order that the model reads them. */
export function transcript(call: ModelCall | undefined) {
  return (call?.prompt ?? []).flatMap(({ role, content }) => {
    if (typeof content === 'string') return `${role}: ${content}`;
    return content.map((part) => {
      if (part.type === 'text') return `${role}: ${part.text}`;
      if (part.type === 'reasoning') return `reasoning: ${part.text}`;
      if (part.type === 'tool-call')
        return `call ${part.toolCallId}: ${part.toolName} ${JSON.stringify(part.input)}`;
      if (part.type !== 'tool-result') return part.type;
      const value = 'value' in part.output ? part.output.value : part.output.type;
      return `result ${part.toolCallId}: ${typeof value === 'string' ? value : JSON.stringify(value)}`;
    });
  });
}
