import type { Tool, ToolSet } from 'ai';
import { toResultJson } from './tool-results';

/**
 * Makes each tool give JSON, whatever it returns. What it throws is masked before the model reads it, since a
 * model repeats what it has read.
 */
export function guardTools(tools: ToolSet, describeError: (error: unknown) => string): ToolSet {
  function fail(error: unknown): never {
    // This throws a string, because some SDK versions put "Error:" before the message of an Error.
    throw describeError(error);
  }

  async function* guardOutputs(outputs: AsyncIterable<unknown>): AsyncGenerator<unknown> {
    try {
      for await (const output of outputs) yield toResultJson(output);
    } catch (error) {
      fail(error);
    }
  }

  function guardTool(tool: Tool): Tool {
    const { execute } = tool;
    if (!execute) return tool;
    return {
      ...tool,
      execute(input, options) {
        try {
          const output: unknown = execute.call(tool, input, options);
          return Symbol.asyncIterator in Object(output)
            ? guardOutputs(output as AsyncIterable<unknown>)
            : Promise.resolve(output).then(toResultJson, fail);
        } catch (error) {
          fail(error);
        }
      },
    } as Tool;
  }

  return Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, guardTool(tool)]));
}
