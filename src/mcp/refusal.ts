import { describeError } from '../core/values/describe-error';
import { isRecord } from '../core/values/json';

export const INVALID_PARAMS = -32602;
export const URL_ELICITATION_REQUIRED = -32042;

const METHOD_NOT_FOUND = -32601;
const HEADER_MISMATCH = -32020;
const REFUSALS: unknown[] = [METHOD_NOT_FOUND, INVALID_PARAMS, HEADER_MISMATCH, URL_ELICITATION_REQUIRED];

/** The SDK's servers also answer "invalid params" in these words, when the tool has already run. */
const AFTER_THE_RUN =
  /structured content (for tool|was provided)|Invalid (tools\/call|task creation) result|Elicitation response/;

/** The server's words, if this error says that it refused a call without running it. */
export function refusalIn(thrown: unknown): string | undefined {
  if (!isRecord(thrown) || !REFUSALS.includes(thrown.code)) return undefined;
  // A 1.x server and a 1.x client each put the code before the message.
  const words = describeError(thrown).replace(/^(MCP error -\d+: )+/, '');
  return AFTER_THE_RUN.test(words) ? undefined : words;
}
