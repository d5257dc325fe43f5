import { tool as serverTool } from 'ai';
import { Agent, createToolHelper } from 'toolcards/core';
import { scriptedTransport } from 'toolcards/transports';
import { z } from 'zod';
import { PNG_URL } from '../../support/pictures';

const tool = createToolHelper();

export const SECRET = 'sk-live-0123456789';
export const APPROVAL_SECRET = 'the secret that signed the approvals of format 2';

const lookUp = tool({
  name: 'look_up',
  description: 'Looks a topic up',
  parameters: z.object({ topic: z.string() }),
  execute: ({ topic }) => `All about ${topic}`,
});

/** The browser's tools of the app that saved the fixtures. Each approved run is added to `ran`. */
export function browserTools(ran: string[]) {
  return [
    tool({
      name: 'run_tests',
      displayName: 'Run the tests',
      description: 'Runs the tests',
      parameters: z.object({ token: z.string() }),
      sensitive: ['token'],
      execute({ token }, _context, { reportOutput }) {
        reportOutput(`Signed in with ${token}\n\u001b[32mok\u001b[0m 2 passed\n`);
        return { passed: 2n, at: new Date(0), shot: PNG_URL };
      },
    }),
    tool({
      name: 'pick_region',
      description: 'Asks for a region',
      parameters: z.object({}),
      readOnly: true,
      execute: (_args, _context, { ask }) => ask({ message: 'Which region?', schema: z.enum(['eu', 'us']) }),
    }),
    tool({
      name: 'delegate',
      description: 'Hands a task to another agent',
      parameters: z.object({}),
      async execute(_args, _context, { attach }) {
        const transport = scriptedTransport([
          { toolCalls: [{ name: 'look_up', input: { topic: 'pools' } }] },
          'Found it.',
        ]);
        const agent = new Agent({ transport, tools: [lookUp] });
        attach(agent);
        await agent.sendMessage('Look up pools');
        return agent.getMessages().at(-1)?.content;
      },
    }),
    tool({
      name: 'migrate',
      description: 'Takes too long',
      parameters: z.object({}),
      timeoutMs: 20,
      execute(_args, _context, { reportOutput, reportResult }) {
        reportOutput('Step 1 of 3\n');
        reportResult({ done: 1 });
        return new Promise(() => undefined);
      },
    }),
    tool({
      name: 'delete_file',
      description: 'Deletes a file',
      parameters: z.object({ path: z.string() }),
      needsApproval: true,
      tone: 'destructive',
      approvalOptions: { edit: true, reason: true },
      execute: ({ path }) => (ran.push(`delete_file ${path}`), { deleted: path }),
    }),
  ];
}

/** The tools of that app's AI SDK route. */
export function serverTools(ran: string[]) {
  const subCall = { type: 'tool-search', toolCallId: 's', input: { query: 'pools' } };
  return {
    research: serverTool({
      inputSchema: z.object({}),
      async *execute() {
        yield { id: 'r', role: 'assistant', parts: [{ ...subCall, state: 'input-available' }] };
        const ended = { ...subCall, state: 'output-available', output: '3 pages' };
        yield { id: 'r', role: 'assistant', parts: [ended, { type: 'text', text: 'Pools run out.' }] };
      },
    }),
    refund: serverTool({
      inputSchema: z.object({ euros: z.number() }),
      needsApproval: true,
      execute: async ({ euros }) => (ran.push(`refund ${euros}`), 'Refunded'),
    }),
  };
}
