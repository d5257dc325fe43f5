import { streamText, tool, type InferToolInput, type InferToolOutput } from 'ai';
import { serverTool } from 'toolcards/server';
import { expectTypeOf, test } from 'vitest';
import { z } from 'zod';

const inputSchema = z.object({ count: z.string().transform(Number) });

test('it infers what `tool()` does', () => {
  const build = serverTool({
    inputSchema,
    needsApproval: ({ count }) => count > 1,
    async execute(input, { toolCallId, abortSignal, reportOutput }) {
      expectTypeOf(input).toEqualTypeOf<{ count: number }>();
      expectTypeOf(abortSignal).toEqualTypeOf<AbortSignal | undefined>();
      reportOutput(toolCallId);
      // @ts-expect-error Output is text.
      reportOutput(1);
      return { built: input.count };
    },
    toModelOutput({ output }) {
      expectTypeOf(output).toEqualTypeOf<{ built: number }>();
      return { type: 'text', value: 'Built' };
    },
  });
  const plain = tool({ inputSchema, execute: ({ count }) => ({ built: count }) });
  expectTypeOf<InferToolInput<typeof build>>().toEqualTypeOf<InferToolInput<typeof plain>>();
  expectTypeOf<InferToolOutput<typeof build>>().toEqualTypeOf<InferToolOutput<typeof plain>>();
  streamText({ model: null as never, prompt: 'Go', tools: { build, plain } });
});

test("a generator's values are its output", () => {
  const count = serverTool({
    inputSchema,
    async *execute() {
      yield 1;
    },
  });
  expectTypeOf<InferToolOutput<typeof count>>().toEqualTypeOf<number>();
  expectTypeOf(count.execute).not.toBeUndefined();
});

test('it refuses a missing `execute`, a wrong result and an unknown field', () => {
  // @ts-expect-error There is nothing to run.
  serverTool({ inputSchema });
  // @ts-expect-error The result is no number.
  serverTool({ inputSchema, outputSchema: z.number(), execute: () => 'one' });
  // @ts-expect-error The field is misspelled.
  serverTool({ inputSchema, needsAproval: true, execute: () => 1 });
});
