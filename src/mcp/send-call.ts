import { isRecord } from '../core/values/json';
import {
  isV2,
  schemaThatTakesAll,
  type CallOptions,
  type CallParams,
  type ListedTool,
  type McpClient,
} from './client';
import type { CallResult } from './result';

/**
 * Sends one request, and gives its result as the server sent it. The clients would throw a result away over
 * a format in its output schema, and a 1.x client even the text of a failure, so `checkResult` judges it.
 */
export async function sendCall(
  client: McpClient,
  tool: ListedTool,
  params: CallParams,
  options: CallOptions,
): Promise<CallResult> {
  if (isV2(client)) {
    const withoutSchema = { ...options, toolDefinition: { ...tool, outputSchema: undefined } };
    return client.callTool(params, withoutSchema);
  }
  // A 1.x client cannot be told to skip its check, but hands each result to this schema first.
  let arrived: unknown;
  const resultSchema = schemaThatTakesAll((result) => (arrived = result));
  try {
    return await client.callTool(params, resultSchema as never, options);
  } catch (thrown) {
    if (isRecord(arrived) && isRecord(thrown) && thrown.name === 'McpError') return arrived;
    throw thrown;
  }
}
