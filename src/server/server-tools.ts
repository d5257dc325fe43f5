import type { Tool, ToolSet } from 'ai';
import type { Json } from '../core/values/json';
import { toResultJson } from './tool-results';

/**
 * Makes each tool give JSON, whatever it returns. What it throws is masked before the model reads it, since a
 * model repeats what it has read. `onResult` hears each final result before the SDK does.
 */
export function guardTools(
  tools: ToolSet,
  describeError: (error: unknown) => string,
  onResult: (tool: Tool, result: Json) => void,
): ToolSet {
  function fail(error: unknown): never {
    // This throws a string, because some SDK versions put "Error:" before the message of an Error.
    throw describeError(error);
  }

  async function* guardOutputs(tool: Tool, outputs: AsyncIterable<unknown>): AsyncGenerator<Json> {
    try {
      let result: Json = null;
      for await (const output of outputs) yield (result = toResultJson(output));
      onResult(tool, result);
    } catch (error) {
      fail(error);
    }
  }

  function guardResult(tool: Tool, output: unknown): Json {
    const result = toResultJson(output);
    onResult(tool, result);
    return result;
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
            ? guardOutputs(tool, output as AsyncIterable<unknown>)
            : Promise.resolve(output).then((value) => guardResult(tool, value), fail);
        } catch (error) {
          fail(error);
        }
      },
    } as Tool;
  }

  return Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, guardTool(tool)]));
}
