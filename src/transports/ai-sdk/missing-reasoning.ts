import type { TransportMessage } from '../../core/transport';
import type { Json } from '../../core/values/json';
import { asObject } from '../as-object';
import { readEcho } from './echo';

type Step = Extract<TransportMessage, { role: 'assistant' }>;

/**
 * The steps that need a stand-in for reasoning, since DeepSeek's thinking mode demands some in every one. A provider
 * that attaches data of its own, such as a signature, accepts only the reasoning that it wrote.
 */
export function stepsMissingReasoning(history: readonly TransportMessage[]): Set<TransportMessage> {
  const steps = history.filter((message) => message.role === 'assistant');
  return new Set(
    steps.some(hasReasoning) && !steps.some(hasProviderData)
      ? steps.filter((step) => !hasReasoning(step))
      : [],
  );
}

function recordedParts({ echo }: Step): Json[] {
  const { parts } = readEcho(echo, 'aiSdkContent');
  return Array.isArray(parts) ? parts : [];
}

function hasReasoning(step: Step): boolean {
  return recordedParts(step).some((part) => asObject(part)?.type === 'reasoning');
}

function hasProviderData(step: Step): boolean {
  const calls = step.toolCalls.map(({ echo }) => readEcho(echo, 'aiSdkCall'));
  return [...recordedParts(step).map(asObject), ...calls].some((part) => part?.providerMetadata);
}
