import { ownMessage } from '../core/own-messages';
import { withoutBase64 } from '../core/values/binary-notes';
import { describeError } from '../core/values/describe-error';
import { isRecord } from '../core/values/json';
import type { ToolRunHandle } from '../core/tool';
import { readForCard, withoutUserContent } from './audience';
import {
  isModern,
  isV2,
  LONGEST_TIMER_MS,
  type CallOptions,
  type CallParams,
  type ListedTool,
  type McpClient,
} from './client';
import { elicitOn, type Elicit } from './elicitation';
import { sendQueued } from './queued-request';
import { hasQueue } from './request-queue';
import { readFailure, type CallResult } from './result';
import { callInRounds, type Answers } from './rounds';

interface ToolRequest {
  tool: ListedTool;
  args: Record<string, unknown>;
  call: ToolRunHandle;
  /** The tool's own limit. If it has one, the client's default timeout of one minute must not apply. */
  timeoutMs: number | undefined;
  elicitation: boolean;
}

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

function send(client: McpClient, request: ToolRequest): Promise<CallResult> {
  const { tool, args, call, timeoutMs, elicitation } = request;
  const options = {
    signal: call.signal,
    timeout: timeoutMs === undefined ? undefined : LONGEST_TIMER_MS,
    resetTimeoutOnProgress: true,
    onprogress: ({ progress, total, message }) => call.reportProgress({ value: progress, total, message }),
  } satisfies CallOptions;
  const elicit: Elicit = elicitation ? elicitOn(call, client) : () => Promise.resolve({ action: 'cancel' });

  function sendRound(answers: Answers): Promise<CallResult> {
    const params = { name: tool.name, arguments: args, ...answers };
    const sendWith = (own: CallOptions): Promise<CallResult> => sendOnce(client, tool, params, own);
    if (isModern(client)) return sendWith({ ...options, ...(elicitation && { allowInputRequired: true }) });
    // A tool without `elicitation` takes its turn too, or its question could land on another tool's card.
    return hasQueue(client)
      ? sendQueued(client, sendWith, { ...options, timeoutMs }, elicit)
      : sendWith(options);
  }

  return elicitation ? callInRounds(sendRound, elicit) : sendRound({});
}

async function sendOnce(
  client: McpClient,
  tool: ListedTool,
  params: CallParams,
  options: CallOptions,
): Promise<CallResult> {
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
