import { serverTool } from 'toolcards/server';
import { expectTypeOf, test } from 'vitest';
import { z } from 'zod';

test('the question’s schema gives the type of the answer', () => {
  serverTool({
    inputSchema: z.object({ amount: z.number() }),
    ask: ({ amount }) => (amount > 10 ? { message: 'How?', schema: z.enum(['card', 'credit']) } : undefined),
    execute: (_, { answer }) => void expectTypeOf(answer).toEqualTypeOf<'card' | 'credit' | undefined>(),
  });
  serverTool({
    inputSchema: z.object({}),
    ask: () => ({ message: 'Why?', schema: { type: 'string' } }),
    execute: (_, { answer }) => void expectTypeOf(answer).toBeUnknown(),
  });
});
