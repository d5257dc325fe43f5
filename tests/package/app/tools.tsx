import { createToolHelper, type AgentTool } from 'toolcards';
import { z } from 'zod';

export interface Context {
  teamId: string;
  /** Tells the test server that a tool ran. */
  record: (action: string) => Promise<unknown>;
}

export const tool = createToolHelper<Context>();

export const tools: AgentTool<Context>[] = [
  tool({
    name: 'search_orders',
    displayName: 'Search orders',
    description: 'Finds orders',
    parameters: z.object({ query: z.string().describe('Words to look for'), limit: z.number().default(5) }),
    async execute({ query, limit }, { teamId, record }) {
      await record(`search ${query} in ${teamId}, ${limit.toFixed()} at most`);
      return { found: 2 };
    },
  }),
  tool({
    name: 'delete_order',
    displayName: 'Delete order',
    description: 'Deletes an order',
    parameters: z.object({ id: z.string() }),
    needsApproval: true,
    async execute({ id }, { record }) {
      await record(`delete ${id}`);
      return 'Deleted';
    },
  }),
  tool({
    name: 'get_weather',
    displayName: 'Weather',
    description: 'The weather in a city',
    parameters: z.object({ city: z.string() }),
    needsApproval: true,
    execute: () => ({ celsius: 4 }),
    render: ({ status, args, result }) =>
      status === 'completed' ? (
        <h2>
          {args.city}: {result.celsius} °C
        </h2>
      ) : null,
  }),
];
