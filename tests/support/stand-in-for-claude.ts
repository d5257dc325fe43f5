import { anthropic } from '@ai-sdk/anthropic';
import { onTestFinished, vi } from 'vitest';

/** Makes `model` answer in place of the Anthropic model that the manual's routes create. */
export function standInForClaude(model) {
  const anthropicModel = Object.getPrototypeOf(anthropic('claude-sonnet-4-5'));
  const spy = vi.spyOn(anthropicModel, 'doStream').mockImplementation((options) => model.doStream(options));
  onTestFinished(() => spy.mockRestore());
}
