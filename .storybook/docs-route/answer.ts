import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { StoryIndex } from 'storybook/internal/types';
import { createChatHandler, createKnowledgeBase } from 'toolcards/server';
import { readManual } from './manual-pages.ts';
import type { ModelSettings } from './model-settings.ts';
import { standInModel } from './stand-in-model.ts';

const SYSTEM =
  'You answer questions about toolcards, a React design system for the cards that show tool calls. ' +
  'Search its manual first, answer briefly from what you find, and link to the pages that you used. ' +
  'Where the manual has no answer, say so.';

/** Answers from the manual as it is now, so an edit to a page counts at once. */
export async function answer(
  request: Request,
  index: StoryIndex,
  settings?: ModelSettings,
): Promise<Response> {
  const model = settings
    ? createOpenAICompatible({ name: 'docs', baseURL: settings.baseUrl, apiKey: settings.apiKey })(
        settings.name,
      )
    : standInModel;
  const knowledgeBase = createKnowledgeBase(await readManual(index, new URL(request.url).origin));
  // The plugin has already turned away every request that is not from this Storybook.
  return createChatHandler({ model, system: SYSTEM, knowledgeBase, authorize: () => true })(request);
}
