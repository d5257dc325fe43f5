import { CONTENT_FILTERED, INTERRUPTED, MODEL_FAILED, TOKEN_LIMIT } from '../bad-endings';

const FAILURES = /* @__PURE__ */ new Map([
  ['length', TOKEN_LIMIT],
  ['model_length', TOKEN_LIMIT],
  ['max_tokens', TOKEN_LIMIT],
  ['content_filter', CONTENT_FILTERED],
  ['error', MODEL_FAILED],
  ['abort', INTERRUPTED],
  ['insufficient_system_resource', INTERRUPTED],
]);

const PROPER_END = /^(stop(_sequence)?|tool_(calls?|use)|function_call|end_turn|eos(_token)?)$/i;

/** What a `finish_reason` says went wrong, if anything. An unknown one counts only where a call would run. */
export function describeFailure(reason: string, hasCalls: boolean): string | undefined {
  const failure = FAILURES.get(reason.toLowerCase());
  if (failure || !hasCalls || PROPER_END.test(reason)) return failure;
  return `The model stopped for an unknown reason, "${reason.slice(0, 100)}", so its tool calls did not run.`;
}
