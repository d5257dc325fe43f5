import { Agent, createToolHelper, type Transport } from 'toolcards/core';
import { expect, vi } from 'vitest';
import { z } from 'zod';

const tool = createToolHelper();

/** An Agent with a plain tool, one that asks first and one that throws, and short ways to read it. */
export function startChat(transport: Transport, customInstructions?: string) {
  const ran: string[] = [];
  const tools = [
    tool({
      name: 'get_weather',
      description: 'The weather in a city',
      parameters: z.object({ city: z.string().describe('A city name') }),
      execute: ({ city }) => (ran.push(`get_weather ${city}`), { city, celsius: 4 }),
    }),
    tool({
      name: 'delete_file',
      description: 'Deletes a file',
      parameters: z.object({ path: z.string() }),
      needsApproval: true,
      execute: ({ path }) => void ran.push(`delete_file ${path}`),
    }),
    tool({
      name: 'save',
      description: 'Saves',
      parameters: z.object({}),
      execute: () => Promise.reject(new Error('The disk is full')),
    }),
  ];
  const agent = new Agent({ transport, tools, customInstructions });
  const replies = () => agent.getMessages().filter((message) => message.role === 'assistant');
  const calls = () =>
    replies()
      .flatMap((reply) => reply.blocks)
      .flatMap((block) => (block.type === 'tool_calls' ? block.toolCalls : []));
  const statuses = () => calls().map((call) => call.status);
  return {
    agent,
    ran,
    calls,
    statuses,
    answer: () => replies().at(-1)?.content,
    errors: () => replies().flatMap((reply) => (reply.isError ? reply.content : [])),
    reaches: (...expected: string[]) => vi.waitFor(() => expect(statuses()).toEqual(expected), 20_000),
  };
}
