import {
  readUIMessageStream,
  stepCountIs,
  streamText,
  tool,
  type LanguageModel,
  type Tool,
  type ToolSet,
  type UIMessage,
} from 'ai';
import { z } from 'zod';

export function researchTool(model: LanguageModel, tools: ToolSet): Tool<{ task: string }, UIMessage> {
  return tool({
    description: 'Hands a task to a researcher.',
    inputSchema: z.object({ task: z.string() }),
    async *execute({ task }, { abortSignal }) {
      const researcher = streamText({ model, tools, prompt: task, stopWhen: stepCountIs(10), abortSignal });
      // Without `terminateOnError` and the check below, a researcher that was cut off looks as if it had finished.
      yield* readUIMessageStream({ stream: researcher.toUIMessageStream(), terminateOnError: true });
      if ((await researcher.finishReason) !== 'stop') throw new Error('The researcher did not finish.');
    },
    toModelOutput: ({ output }) => ({
      type: 'text',
      value: output.parts.findLast((part) => part.type === 'text')?.text ?? 'No answer.',
    }),
  });
}
