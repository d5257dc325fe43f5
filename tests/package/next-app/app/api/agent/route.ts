import { createChatHandler, serverTool } from 'toolcards/server';
import { z } from 'zod';
import { model } from '../../../server/model';

const tools = {
  resize_pool: serverTool({
    inputSchema: z.object({ size: z.number().max(100) }),
    needsApproval: true,
    editable: true,
    execute: ({ size }) => `The pool has ${size} connections.`,
  }),
  deploy: serverTool({
    inputSchema: z.object({ service: z.string() }),
    ask: () => ({
      message: 'How far should the fix go out?',
      schema: z.enum(['One instance', 'Everywhere']),
    }),
    execute({ service }, { answer, reportProgress }) {
      reportProgress({ value: 1, total: 1, message: 'Rolling out' });
      return `Deployed ${service}: ${answer}.`;
    },
  }),
};

export const POST = createChatHandler({ model, tools, authorize: () => true });
