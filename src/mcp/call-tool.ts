import { ownMessage } from '../core/own-messages';
import { withoutBase64 } from '../core/values/binary-notes';
import { describeError } from '../core/values/describe-error';
import { isRecord } from '../core/values/json';
import { validate } from '../core/schema/validate';
import type { ToolCallHandle } from '../core/tool';
import { isV2, type CallOptions, type ListedTool, type McpClient } from './client';
import { readFailure, readResult, type CallResult } from './result';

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
  if (result.isError) throw new Error(withoutBase64(readFailure(result)));
  return readResult(result);
}

async function send(client: McpClient, { tool, args, call, hasTimeout }: ToolRequest): Promise<CallResult> {
  const params = { name: tool.name, arguments: args };
  const options: CallOptions = {
    signal: call.signal,
    timeout: hasTimeout ? LONGEST_TIMER_MS : undefined,
    resetTimeoutOnProgress: true,
    onprogress: ({ progress, total, message }) => call.reportProgress({ value: progress, total, message }),
  };
  if (isV2(client)) return client.callTool(params, options);
  const result: CallResult = await client.callTool(params, undefined, options);
  await checkOutput(tool, result);
  return result;
}

/**
 * Checks a result against the tool's output schema. A 1.x client does so only for the tools on the last page
 * that it listed.
 */
async function checkOutput({ outputSchema }: ListedTool, result: CallResult): Promise<void> {
  if (!outputSchema || result.isError) return;
  if (result.structuredContent === undefined) {
    throw new Error('The tool has an output schema but did not return structured content.');
  }
  const [fault] = (await validate(outputSchema, result.structuredContent)).errors ?? [];
  if (fault) {
    const where = fault.path && `${fault.path}: `;
    throw new Error(`Structured content does not match the tool's output schema: ${where}${fault.message}`);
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
