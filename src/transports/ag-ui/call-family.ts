import type { TransportToolCall } from '../../core/transport';

/** The calls, each followed by its sub-calls at any depth. */
export function withSubCalls(calls: readonly TransportToolCall[]): TransportToolCall[] {
  return calls.flatMap((call) => [call, ...withSubCalls(call.subCalls ?? [])]);
}
