import { anthropic } from '@ai-sdk/anthropic';
import { serve } from '@hono/node-server';
import { createChatHandler, serverTool } from 'toolcards/server';
import { z } from 'zod';

// The tools of the manual's incident that need a server's logs, database, shell or credentials.
const tools = {
  read_logs: serverTool({
    inputSchema: z.object({ service: z.string() }),
    execute: ({ service }) => `${service} waited 2.1 s for a connection`,
  }),
  run_query: serverTool({
    inputSchema: z.object({ sql: z.string() }),
    execute: () => [{ table: 'carts', mean_ms: 912.4 }],
  }),
  fetch_page: serverTool({
    inputSchema: z.object({ host: z.string() }),
    execute({ host }, { reportOutput }) {
      reportOutput(`503 from ${host}\n`);
      throw new Error('The status page is down.');
    },
  }),
  run_command: serverTool({
    inputSchema: z.object({ command: z.string() }),
    needsApproval: true,
    execute(_args, { reportOutput }) {
      reportOutput('\x1b[32mPASS\x1b[0m pay.test.ts\n');
      return { exitCode: 0 };
    },
  }),
  deploy: serverTool({
    inputSchema: z.object({ service: z.string() }),
    ask: () => ({
      message: 'How far should the fix go out?',
      schema: z.enum(['One instance', 'Everywhere']),
    }),
    async execute(_args, { answer, reportOutput, reportProgress }) {
      reportOutput('Draining instance 1\n');
      reportProgress({ value: 1, total: 4, message: 'Rolling out' });
      // The test lets it go on once the card has shown both.
      await new Promise((resolve) => process.once('message', resolve));
      return { deployed: answer };
    },
  }),
  restart_database: serverTool({
    inputSchema: z.object({ cluster: z.string() }),
    needsApproval: true,
    execute: () => 'Restarted.',
  }),
};

const handler = createChatHandler({
  authorize: () => true,
  model: anthropic('claude-sonnet-4-5'),
  tools,
  onError: (error) => error.message,
});

serve({ fetch: handler, hostname: '127.0.0.1', port: 0 }, ({ port }) => process.send(port));
