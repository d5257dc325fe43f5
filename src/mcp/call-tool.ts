import { ownMessage } from '../core/own-messages';
import { withoutBase64 } from '../core/values/binary-notes';
import { describeError } from '../core/values/describe-error';
import { isRecord } from '../core/values/json';
import type { ToolCallHandle } from '../core/tool';
import { readForCard, withoutUserContent } from './audience';
import { isV2, type CallOptions, type ListedTool, type McpClient } from './client';
import { readFailure, type CallResult } from './result';

interface ToolRequest {
  tool: ListedTool;
  args: Record<string, unknown>;
  call: ToolCallHandle;
  /** Whether the tool has a `timeoutMs`. If so, the client's default timeout of one minute must not apply. */
  hasTimeout: boolean;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** JSON-RPC's "method not found" and "invalid params". */
const REFUSALS: unknown[] = [-32601, -32602];

/** Runs a tool under the server's name for it. Gives its result, or throws what the card should say. */
export async function callTool(client: McpClient, request: ToolRequest): Promise<unknown> {
  const { tool, call } = request;
  let result: CallResult;
  try {
    result = await send(client, request);
  } catch (cause) {
    // Both client versions report an abort as a timeout, so the signal is checked first.
    call.signal.throwIfAborted();
    if (tool.annotations?.readOnlyHint || wasRefused(cause)) throw cause;
    throw new Error(`${describeError(cause).replace(/\.?$/, '.')} ${ownMessage('mayHaveTakenEffect')}`, {
      cause,
    });
  }
  if (result.isError) throw new Error(withoutBase64(readFailure(withoutUserContent(result))));
  return readForCard(result);
}

async function send(client: McpClient, { tool, args, call, hasTimeout }: ToolRequest): Promise<CallResult> {
  const params = { name: tool.name, arguments: args };
  const options: CallOptions = {
    signal: call.signal,
    timeout: hasTimeout ? LONGEST_TIMER_MS : undefined,
    resetTimeoutOnProgress: true,
    onprogress: ({ progress, total, message }) => call.reportProgress({ value: progress, total, message }),
  };
  if (!isV2(client)) return client.callTool(params, undefined, options);
  try {
    return await client.callTool(params, options);
  } catch (thrown) {
    // A 2.x client sends nothing for a tool whose output schema it cannot compile, so this is no second run.
    if (!describeError(thrown).startsWith(`Tool '${tool.name}' has an invalid outputSchema`)) throw thrown;
    const withoutSchema = { ...options, toolDefinition: { ...tool, outputSchema: undefined } };
    return client.callTool(params, withoutSchema);
  }
}

/**
 * Whether the server refused the call without running it. The clients also report "invalid params" for a
 * result that fails its schema, and by then the tool has run.
 */
function wasRefused(thrown: unknown): boolean {
  return (
    isRecord(thrown) &&
    REFUSALS.includes(thrown.code) &&
    !/structured content|result/i.test(describeError(thrown))
  );
}
