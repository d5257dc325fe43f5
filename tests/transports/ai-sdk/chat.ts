import { aiSdkTransport } from 'toolcards/transports';
import { vi } from 'vitest';
import { aiRoute, transcript, type ModelPart, type RouteOptions } from '../../support/ai-route';
import { serve } from '../../support/loopback';
import { startChat } from '../chat';

/** A chat with an AI SDK route on loopback. `reopen` gives a second one, from what the first has saved. */
export async function startAiChat(steps: ModelPart[][], options?: RouteOptions, instructions?: string) {
  const { handler, modelCalls } = aiRoute(steps, options);
  const route = vi.fn(handler);
  const transport = aiSdkTransport({ api: await serve(route) });
  const chat = startChat(transport, instructions);
  function reopen() {
    const next = startChat(transport, instructions);
    next.agent.importConversation(JSON.stringify(chat.agent.exportConversation()));
    return next;
  }
  return { ...chat, handler, route, reopen, modelCalls, heard: () => transcript(modelCalls.at(-1)) };
}
