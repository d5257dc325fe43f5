import { stepCountIs, tool as serverTool } from 'ai';
import { Agent, createToolHelper, type Transport } from 'toolcards/core';
import { agUiTransport, aiSdkTransport, openAiTransport } from 'toolcards/transports';
import { z } from 'zod';
import type { RouteOptions } from '../../support/ai-route';
import { serve, type Handler } from '../../support/loopback';

const tool = createToolHelper();

export const TRANSPORTS = {
  'ai-sdk': (api: string) => aiSdkTransport({ api }),
  'ag-ui': (url: string) => agUiTransport({ url }),
  openai: (baseUrl: string) => openAiTransport({ baseUrl, model: 'm' }),
} satisfies Record<string, (url: string) => Transport>;

/** The browser's tools of the app that saved the fixtures. Each approved run is added to `ran`. */
function browserTools(ran: string[]) {
  return [
    tool({
      name: 'get_ledger',
      displayName: 'Read the ledger',
      description: 'Reads the ledger of a day',
      parameters: z.object({ day: z.string().transform((day) => new Date(day)) }),
      execute: ({ day }) => ({
        day,
        total: 9007199254740993n,
        byRegion: new Map([['north', 2n]]),
        tags: new Set(['closed']),
        ratio: NaN,
        checksum: new Uint8Array([1, 2]),
        lookalike: { $type: 'Date', value: 'not a date' },
      }),
    }),
    tool({
      name: 'count_rows',
      description: 'Counts rows',
      parameters: z.object({}),
      execute: () => ({ rows: ['a', 'b'] }),
      toModelOutput: ({ rows }) => `${rows.length} rows`,
    }),
    tool({
      name: 'save',
      description: 'Saves',
      parameters: z.object({}),
      execute: () => Promise.reject(new Error('The disk is full')),
    }),
    tool({
      name: 'reindex',
      description: 'Runs until it is stopped',
      parameters: z.object({}),
      execute: () => new Promise(() => undefined),
    }),
    tool({
      name: 'delete_file',
      description: 'Deletes a file',
      parameters: z.object({ path: z.string() }),
      needsApproval: true,
      approvalOptions: { edit: true, reason: true },
      execute: ({ path }) => (ran.push(`delete_file ${path}`), { deleted: path }),
    }),
  ];
}

/** The AI SDK route of that app. Its secret signed the approvals in the fixtures. */
export function routeOptions(ran: string[]): RouteOptions {
  const tools = {
    search_knowledge_base: serverTool({
      inputSchema: z.object({ query: z.string() }),
      execute: async () => [
        { title: 'Refunds', url: 'https://example.com/refunds', content: 'Within 30 days.' },
      ],
    }),
    refund: serverTool({
      inputSchema: z.object({ euros: z.number() }),
      needsApproval: true,
      execute: async ({ euros }) => (ran.push(`refund ${euros}`), 'Refunded'),
    }),
  };
  return {
    settings: { tools, stopWhen: stepCountIs(5), experimental_toolApprovalSecret: 'a secret for this test' },
    response: { sendSources: true },
  };
}

/** That app's agent, with its server on loopback. `requests` are the bodies that the server got. */
export async function startApp(protocol: keyof typeof TRANSPORTS, handler: Handler, ran: string[]) {
  const requests: Record<string, unknown>[] = [];
  const url = await serve(async (request) => {
    requests.push(await request.clone().json());
    return handler(request);
  });
  const agent = new Agent({ transport: TRANSPORTS[protocol](url), tools: browserTools(ran) });
  const calls = () =>
    agent
      .getMessages()
      .flatMap((message) => (message.role === 'assistant' ? message.blocks : []))
      .flatMap((block) => (block.type === 'tool_calls' ? block.toolCalls : []));
  return { agent, requests, calls };
}

/** A value as JSON that names each type which JSON lacks. It shares no code with the saved format. */
export function describeValues(value: unknown): unknown {
  if (typeof value === 'bigint') return `BigInt(${value})`;
  if (typeof value === 'number' && !Number.isFinite(value)) return `Number(${value})`;
  if (value instanceof Date) return `Date(${value.toISOString()})`;
  if (value instanceof Map || value instanceof Set || value instanceof Uint8Array) {
    return { [`${value.constructor.name}()`]: describeValues([...value]) };
  }
  if (Array.isArray(value)) return value.map(describeValues);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, describeValues(item)]));
}
