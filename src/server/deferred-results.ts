import type { ModelMessage, StepResult, ToolSet } from 'ai';

type AssistantPart = Exclude<Extract<ModelMessage, { role: 'assistant' }>['content'], string>[number];

/**
 * Moves each result that a provider gave in a later step back to the start of that step. A UI message can only
 * hold a result beside its call, and Anthropic refuses a history that differs from what its model has read.
 */
export function placeDeferredResults(messages: ModelMessage[]): ModelMessage[] {
  const steps = messages.filter(({ role }) => role === 'assistant');
  const arriving = new Map<ModelMessage, AssistantPart[]>();
  let index = -1;
  return messages.map((message) => {
    if (message.role !== 'assistant') return message;
    index++;
    if (typeof message.content === 'string') return message;
    const staying = message.content.filter((part) => {
      const later = part.type === 'tool-result' ? Number(part.providerOptions?.toolcards?.stepsLater) : 0;
      const step = later > 0 && steps[index + later];
      if (step) arriving.set(step, [...(arriving.get(step) ?? []), part]);
      return !step;
    });
    return { ...message, content: [...(arriving.get(message) ?? []), ...staying] };
  });
}

/**
 * Whether a call of the step waits for the browser or a person. While a provider's call is unfinished, ai 6 would
 * otherwise call the model again without that result, and fail.
 */
export function awaitsBrowser({ content }: StepResult<ToolSet>): boolean {
  const answered = new Set(
    content.flatMap((part) =>
      part.type === 'tool-result' || part.type === 'tool-error' ? part.toolCallId : [],
    ),
  );
  return content.some(
    (part) => part.type === 'tool-call' && !part.providerExecuted && !answered.has(part.toolCallId),
  );
}
