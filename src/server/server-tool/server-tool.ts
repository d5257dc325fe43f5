import type { FlexibleSchema, Tool } from 'ai';
import { CHECKED, TERMS, type ServerToolQuestion } from '../consent/terms';
import { orReport, resultsOnly } from './model-output';
import { runWithReports, type ServerToolReports } from './run-with-reports';

/** The AI SDK's `Tool`, which has a type for its context from version 7 on. */
export type SdkTool<Input, Output, Context> = 'contextSchema' extends keyof Tool
  ? // eslint-disable-next-line @typescript-eslint/ban-ts-comment -- It is an error only with ai 6, which takes the other branch.
    /** @ts-ignore */
    Tool<Input, Output, Context>
  : Tool<Input, Output>;

/** The second argument of `execute`: the AI SDK's options, and the ways to report. Only ai 7 has `context`. */
export type ServerToolRun<Context = unknown, Answer = unknown> = ServerToolReports & {
  /** The answer to `ask`, once it has passed the question's schema. There is none where nothing was asked. */
  answer: Answer | undefined;
} & {
  [Key in keyof Parameters<NonNullable<Tool['execute']>>[1]]: Key extends 'context'
    ? Context
    : Parameters<NonNullable<Tool['execute']>>[1][Key];
};

/** What the AI SDK's `tool()` takes, with an `execute` that can report. */
export type ServerToolOptions<Input, Output, Context = unknown, Answer = unknown> = {
  inputSchema: FlexibleSchema<Input>;
  outputSchema?: FlexibleSchema<Output>;
  /** In ai 7, the schema of `execute`'s `context`. */
  contextSchema?: FlexibleSchema<Context>;
  /** Lets a person edit the arguments, under `createChatHandler`. `needsApproval` then defaults to `true`. */
  editable?: boolean;
  /**
   * Asks the person before the tool runs, and their answer allows the call. It is called more than once, so it must
   * change nothing. Such a tool runs only under `createChatHandler`.
   */
  ask?: (input: Input) => ServerToolQuestion<Answer> | undefined;
  execute: (
    input: Input,
    run: ServerToolRun<Context, NoInfer<Answer>>,
  ) => AsyncIterable<Output> | PromiseLike<Output> | Output;
  toModelOutput?: (call: {
    toolCallId: string;
    input: Input;
    output: NoInfer<Output>;
  }) => ReturnType<NonNullable<Tool['toModelOutput']>>;
} & Omit<
  SdkTool<NoInfer<Input>, unknown, NoInfer<Context>>,
  'inputSchema' | 'outputSchema' | 'contextSchema' | 'execute' | 'toModelOutput' | 'type'
>;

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
export function serverTool<Input, Output, Context = unknown, Answer = unknown>(
  options: ServerToolOptions<Input, Output, Context, Answer>,
): SdkTool<Input, Output, Context> {
  const { execute, outputSchema, editable, ask } = options;
  if (typeof execute !== 'function') throw new TypeError('`serverTool` needs an `execute` function.');
  if (ask !== undefined && typeof ask !== 'function') throw new TypeError('`ask` must be a function.');
  const tool = options as unknown as Tool;
  return {
    ...tool,
    ...((editable || ask) && { [TERMS]: { editable, ask } }),
    ...(editable && { needsApproval: tool.needsApproval ?? true }),
    ...(outputSchema && { outputSchema: orReport(outputSchema) }),
    toModelOutput: resultsOnly(tool.toModelOutput),
    execute(input: Input, sdkOptions: ServerToolRun<Context> & { [CHECKED]?: { answer?: Answer } }) {
      const checked = sdkOptions[CHECKED];
      if (ask && !checked)
        throw new Error('A `serverTool` with `ask` runs only under `createChatHandler`, so it did not run.');
      return runWithReports(sdkOptions.toolCallId, (reports) =>
        options.execute(input, { ...sdkOptions, ...reports, answer: checked?.answer }),
      );
    },
  } as unknown as SdkTool<Input, Output, Context>;
}
