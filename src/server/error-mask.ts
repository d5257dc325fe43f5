import type { Tool, ToolSet } from 'ai';

export type ErrorHandler = (error: unknown) => string | void;

/** Reports an error, and returns the message that is safe to send in its place. */
export type Mask = (error: unknown, fallback: string) => string;

const TOOL_FAILED = 'The tool failed on the server. Its log has the cause.';

export const logError: ErrorHandler = (error) => console.error('[toolcards/server]', error);

export function createMask(onError: ErrorHandler, gone: AbortSignal): Mask {
  return (error, fallback) => {
    if (gone.aborted && isAbort(error, gone)) return fallback;
    try {
      const text = onError(error);
      return typeof text === 'string' && text ? text : fallback;
    } catch (thrown) {
      logError(new AggregateError([error, thrown], '`onError` threw.'));
      return fallback;
    }
  };
}

function isAbort(error: unknown, signal: AbortSignal): boolean {
  return error === signal.reason || (error instanceof Error && error.name === 'AbortError');
}

/** Masks what a tool throws before the model reads it, since a model repeats what it has read. */
export function maskToolErrors(tools: ToolSet, mask: Mask): ToolSet {
  function fail(error: unknown): never {
    // This throws a string, because some SDK versions put "Error:" before the message of an Error.
    throw mask(error, TOOL_FAILED);
  }

  async function* maskOutputs(outputs: AsyncIterable<unknown>): AsyncGenerator<unknown> {
    try {
      yield* outputs;
    } catch (error) {
      fail(error);
    }
  }

  function maskTool(tool: Tool): Tool {
    const { execute } = tool;
    if (!execute) return tool;
    return {
      ...tool,
      execute(input, options) {
        try {
          const output: unknown = execute.call(tool, input, options);
          return Symbol.asyncIterator in Object(output)
            ? maskOutputs(output as AsyncIterable<unknown>)
            : Promise.resolve(output).catch(fail);
        } catch (error) {
          fail(error);
        }
      },
    } as Tool;
  }

  return Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, maskTool(tool)]));
}
