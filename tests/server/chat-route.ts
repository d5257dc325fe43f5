import { tool, type ToolSet } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import type { ChatHandlerOptions } from 'toolcards/server';
import { aiSdkTransport } from 'toolcards/transports';
import { vi } from 'vitest';
import { z } from 'zod';
import { finish, transcript, type ModelPart } from '../support/ai-route';
import { serve } from '../support/loopback';
import { startChat } from '../transports/chat';

export type Server = typeof import('toolcards/server');

const OTHER_SDKS = {
  ai7: () => import('ai7'),
  'ai6-lowest': () => import('ai6-lowest'),
  'ai6-signing': () => import('ai6-signing'),
  'ai7-lowest': () => import('ai7-lowest'),
};

/** The newest and the lowest version of ai 6 and 7 on which the route runs. */
export const ROUTE_SDKS = ['ai', 'ai7', 'ai6-signing', 'ai7-lowest'] as const;

/** A fresh copy of the entry, as in a new process, whose `ai` is that package. */
export async function loadServer(sdk: 'ai' | keyof typeof OTHER_SDKS): Promise<Server> {
  vi.resetModules();
  if (sdk !== 'ai') vi.doMock('ai', OTHER_SDKS[sdk] as () => Promise<object>);
  const server = await import('toolcards/server');
  vi.doUnmock('ai');
  return server;
}

/** A model that takes these steps in turn, or this one for ever. */
export function mockModel(steps: ModelPart[][] | ((step: number) => ModelPart[])) {
  const model: MockLanguageModelV3 = new MockLanguageModelV3({
    async doStream() {
      const step = model.doStreamCalls.length - 1;
      const parts = typeof steps === 'function' ? steps(step) : steps[step];
      if (!parts) throw new Error('The mock model has no more steps.');
      const reason = parts.some((part) => part.type === 'tool-call') ? 'tool-calls' : 'stop';
      return {
        stream: new ReadableStream({
          start(controller) {
            for (const part of [...parts, finish(reason)]) controller.enqueue(part);
            controller.close();
          },
        }),
      };
    },
  });
  return model;
}

/** A route on loopback, with one server tool that runs at once and two that ask first. */
export async function startRoute(
  server: Server,
  steps: Parameters<typeof mockModel>[0],
  options: Partial<ChatHandlerOptions> = {},
) {
  const model = mockModel(steps);
  const ranOnServer: string[] = [];
  const logged: unknown[] = [];
  const accountTool = (name: string, needsApproval: boolean) =>
    tool({
      description: `The server's ${name}`,
      inputSchema: z.object({ account: z.string() }),
      needsApproval,
      execute: ({ account }) => (ranOnServer.push(`${name} ${account}`), { ok: account }),
    });
  const tools: ToolSet = {
    look_up: accountTool('look_up', false),
    refund: accountTool('refund', true),
    close: accountTool('close', true),
  };
  const onError = (error: unknown) => void logged.push(error);
  const handler = server.createChatHandler({ authorize: () => true, model, tools, onError, ...options });
  const api = await serve(handler);
  return {
    api,
    handler,
    model,
    ranOnServer,
    logged,
    heard: () => transcript(model.doStreamCalls.at(-1)),
    chat: (instructions?: string) => startChat(aiSdkTransport({ api }), instructions),
    async post(body: unknown) {
      const response = await fetch(api, { method: 'POST', body: JSON.stringify(body) });
      return { status: response.status, text: await response.text() };
    },
  };
}

export const user = (...parts: object[]) => ({ id: 'u', role: 'user', parts });
export const assistant = (...parts: object[]) => ({ id: 'a', role: 'assistant', parts });
export const HELLO = user({ type: 'text', text: 'Hello' });
