import { serverTool } from 'toolcards/server';
import { z } from 'zod';

declare function sendRefund(order: string, euros: number, method: string): Promise<{ id: string }>;

export const refund = serverTool({
  description: 'Refunds an order.',
  inputSchema: z.object({ order: z.string(), euros: z.number().positive() }),
  editable: true,
  ask: ({ euros }) =>
    euros > 500 ? { message: 'How should it go back?', schema: z.enum(['card', 'credit']) } : undefined,
  execute: ({ order, euros }, { answer = 'card' }) => sendRefund(order, euros, answer),
});
