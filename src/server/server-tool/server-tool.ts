import type { FlexibleSchema, Tool } from 'ai';
import { orReport, resultsOnly } from './model-output';
import { runWithReports, type ServerToolReports } from './run-with-reports';

/** The second argument of `execute`: the AI SDK's options, and the ways to report. Only ai 7 has `context`. */
export type ServerToolRun<Context = unknown> = ServerToolReports & {
  [Key in keyof Parameters<NonNullable<Tool['execute']>>[1]]: Key extends 'context'
    ? Context
    : Parameters<NonNullable<Tool['execute']>>[1][Key];
};

/** What the AI SDK's `tool()` takes, with an `execute` that can report. */
export type ServerToolOptions<Input, Output, Context = unknown> = {
  inputSchema: FlexibleSchema<Input>;
  outputSchema?: FlexibleSchema<Output>;
  /** In ai 7, the schema of `execute`'s `context`. */
  contextSchema?: FlexibleSchema<Context>;
  execute: (
    input: Input,
    run: ServerToolRun<Context>,
  ) => AsyncIterable<Output> | PromiseLike<Output> | Output;
} & NoInfer<Omit<Tool<Input, Output>, 'inputSchema' | 'outputSchema' | 'contextSchema' | 'execute' | 'type'>>;

/**
 * Makes an AI SDK tool whose log, progress and provisional result show on its card while it runs. It works in any
 * AI SDK route, and the model gets only the result.
 *
 * @example
 * const build = serverTool({
 *   inputSchema: z.object({ branch: z.string() }),
 *   execute: ({ branch }, { reportOutput }) => runBuild(branch, { onText: reportOutput }),
 * });
 */
export function serverTool<Input, Output, Context = unknown>(
  options: ServerToolOptions<Input, Output, Context>,
): Tool<Input, Output> {
  const { execute, outputSchema } = options;
  if (typeof execute !== 'function') throw new TypeError('`serverTool` needs an `execute` function.');
  const tool = options as unknown as Tool;
  return {
    ...tool,
    ...(outputSchema && { outputSchema: orReport(outputSchema) }),
    toModelOutput: resultsOnly(tool.toModelOutput),
    execute: (input: Input, sdkOptions: ServerToolRun<Context>) =>
      runWithReports(sdkOptions.toolCallId, (reports) =>
        options.execute(input, { ...sdkOptions, ...reports }),
      ),
  } as unknown as Tool<Input, Output>;
}
