import { createToolHelper, toolSample } from 'toolcards';
import { expectTypeOf, test } from 'vitest';
import { z } from 'zod';

const refund = createToolHelper<{ user: string }>()({
  name: 'refund',
  description: 'Refunds an order.',
  parameters: z.object({ orderId: z.string(), reason: z.enum(['late', 'lost']).default('late') }),
  execute: async () => ({ amount: 48 }),
});

test('a sample is typed against its tool', () => {
  const { values } = toolSample(refund, { args: { orderId: 'A-1' }, result: { amount: 1 }, output: 'Sent' });
  expectTypeOf(values.args.orderId).toBeString();
  // @ts-expect-error -- the arguments are missing
  toolSample(refund, { result: { amount: 1 } });
  // @ts-expect-error -- no such reason
  toolSample(refund, { args: { orderId: 'A-1', reason: 'early' } });
  // @ts-expect-error -- the amount is a number
  toolSample(refund, { args: { orderId: 'A-1' }, result: { amount: '1' } });
  // @ts-expect-error -- a sample serves every status
  toolSample(refund, { args: { orderId: 'A-1' }, status: 'completed' });
});

test('a recorded call may come from a JSON import, with values beside it', () => {
  const toolCall = {
    id: 'a',
    name: 'refund',
    status: String('denied'),
    arguments: {},
    tone: String('default'),
  };
  toolSample(refund, { toolCall, result: { amount: 1 } });
  toolSample({ displayName: 'On the server' }, { toolCall });
  // @ts-expect-error -- a list of calls is not a call
  toolSample(refund, { toolCall: [toolCall] });
});
