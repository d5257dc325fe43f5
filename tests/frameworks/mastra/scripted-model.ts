import { fromModelCall } from '../../support/prompts';
import type { Backend } from '../support/backend';

/** The backend's model, in the form of an AI SDK provider. */
export function scriptedModel(backend: Pick<Backend, 'reply'>) {
  return {
    specificationVersion: 'v2',
    provider: 'scripted',
    modelId: 'scripted',
    supportedUrls: {},
    async doStream(request) {
      const system = request.prompt.flatMap(({ role, content }) => (role === 'system' ? content : []));
      const { text, calls } = backend.reply(fromModelCall(request), system.join('\n'));
      const parts = [
        { type: 'stream-start', warnings: [] },
        ...(text ? textParts(text) : calls.flatMap(callParts)),
        {
          type: 'finish',
          finishReason: text ? 'stop' : 'tool-calls',
          usage: { inputTokens: 1, outputTokens: 1, totalTokens: 2 },
        },
      ];
      return { stream: ReadableStream.from(parts) };
    },
  };
}

function textParts(delta: string) {
  return [
    { type: 'text-start', id: 'text' },
    { type: 'text-delta', id: 'text', delta },
    { type: 'text-end', id: 'text' },
  ];
}

function callParts({ id, name: toolName, input }) {
  const json = JSON.stringify(input);
  return [
    { type: 'tool-input-start', id, toolName },
    { type: 'tool-input-delta', id, delta: json },
    { type: 'tool-input-end', id },
    { type: 'tool-call', toolCallId: id, toolName, input: json },
  ];
}
