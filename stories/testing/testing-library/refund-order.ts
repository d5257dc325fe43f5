import { createToolHelper } from 'toolcards';
import { z } from 'zod';

const tool = createToolHelper<{ refund: (orderId: string) => Promise<string> }>();

export const refundOrder = tool({
  name: 'refund_order',
  displayName: 'Refund order',
  description: 'Refunds an order in full.',
  parameters: z.object({ orderId: z.string() }),
  needsApproval: true,
  execute: ({ orderId }, { refund }) => refund(orderId),
});
