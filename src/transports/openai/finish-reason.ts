import { ownMessage, type OwnMessageName } from '../../core/own-messages';

const FAILURES = /* @__PURE__ */ new Map<string, OwnMessageName>([
  ['length', 'tokenLimit'],
  ['model_length', 'tokenLimit'],
  ['max_tokens', 'tokenLimit'],
  ['content_filter', 'contentFiltered'],
  ['error', 'modelFailed'],
  ['abort', 'interrupted'],
  ['insufficient_system_resource', 'interrupted'],
]);

const PROPER_END = /^(stop(_sequence)?|tool_(calls?|use)|function_call|end_turn|eos(_token)?)$/i;

/** What a `finish_reason` says went wrong, if anything. An unknown one counts only where a call would run. */
export function describeFailure(reason: string, hasCalls: boolean): string | undefined {
  const failure = FAILURES.get(reason.toLowerCase());
  if (failure) return ownMessage(failure);
  if (!hasCalls || PROPER_END.test(reason)) return undefined;
  return `The model stopped for an unknown reason, "${reason.slice(0, 100)}", so its tool calls did not run.`;
}
