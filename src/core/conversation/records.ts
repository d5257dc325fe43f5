import type { Call } from '../call/call';
import type { JsonObject } from '../values/json';

/** One thing that a model wrote. Text that no call interrupts is one part. */
export type StepPart = { type: 'text'; content: string } | { type: 'call'; call: Call };

/** One model call, with its parts in the order in which they arrived. */
export interface Step {
  id: string;
  parts: StepPart[];
  echo?: JsonObject;
}

/** All that the model said and did in one turn. */
export interface Reply {
  kind: 'reply';
  id: string;
  steps: Step[];
}

/** A conversation is a list of these. An `error` is a failed request, which the model never sees. */
export type Entry = Reply | { kind: 'user' | 'error'; id: string; content: string };

export function callsIn({ parts }: Step): Call[] {
  return parts.flatMap((part) => (part.type === 'call' ? part.call : []));
}

export function hasCalls({ parts }: Step): boolean {
  return parts.some((part) => part.type === 'call');
}

export function isBlank(part: StepPart): boolean {
  return part.type === 'text' && !/\S/.test(part.content);
}

export function endsOnCall({ parts }: Step): boolean {
  return parts.findLast((part) => !isBlank(part))?.type === 'call';
}

/** The parts, with each run of calls gathered into one list, and each call turned into what the reader needs. */
export function gatherCalls<Item>(
  parts: readonly StepPart[],
  toItem: (call: Call) => Item,
): ({ type: 'text'; content: string } | { type: 'tool_calls'; toolCalls: Item[] })[] {
  const gathered: ReturnType<typeof gatherCalls<Item>> = [];
  for (const part of parts) {
    const last = gathered.at(-1);
    if (part.type !== 'call') gathered.push({ ...part });
    else if (last?.type === 'tool_calls') last.toolCalls.push(toItem(part.call));
    else gathered.push({ type: 'tool_calls', toolCalls: [toItem(part.call)] });
  }
  return gathered;
}
