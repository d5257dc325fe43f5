import * as ai from 'ai';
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

/** What a route takes from one major version of the SDK. */
export type Sdk = Pick<
  typeof ai,
  'convertToModelMessages' | 'jsonSchema' | 'safeValidateUIMessages' | 'streamText' | 'tool'
> & { MockModel: typeof MockLanguageModelV3 };

export const AI_6: Sdk = { ...ai, MockModel: MockLanguageModelV3 };

export type ModelSteps = ModelPart[][] | ((call: ModelCall) => ModelPart[]);

export interface RouteOptions {
  sdk?: Sdk;
  /** Passed to `streamText`. Its `tools` are the server's own. */
  settings?: Partial<Omit<Parameters<typeof ai.streamText>[0], 'prompt' | 'messages'>>;
  response?: Parameters<ReturnType<typeof ai.streamText>['toUIMessageStreamResponse']>[0];
}

/** A model that answers each call with the next step. */
export function mockModel(steps: ModelSteps, { MockModel } = AI_6) {
  const model: MockLanguageModelV3 = new MockModel({
    async doStream(call) {
      const parts = typeof steps === 'function' ? steps(call) : steps[model.doStreamCalls.length - 1];
      if (!parts) throw new Error('The mock model has no more steps.');
      const reason = parts.some((part) => part.type === 'tool-call') ? 'tool-calls' : 'stop';
      const chunks = parts.at(-1)?.type === 'finish' ? parts : [...parts, finish(reason)];
      return { stream: ai.simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
    },
  });
  return model;
}

/** A chat route on the real SDK, which refuses any body that the SDK's own validation would. */
export function aiRoute(steps: ModelSteps, { sdk = AI_6, settings, response }: RouteOptions = {}) {
  const { convertToModelMessages, jsonSchema, safeValidateUIMessages, streamText, tool } = sdk;
  const model = mockModel(steps, sdk);

  async function handler(request: Request) {
    const body = (await request.json()) as {
      messages: unknown;
      instructions?: string;
      tools: Record<string, { description: string; parameters: ai.JSONSchema7 }>;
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
