import type { ToolCallDisplay } from '../../core/call/display';
import { isAsking, waitsForPerson } from '../../core/call/predicates';
import { isFinal } from '../../core/call/status';

/**
 * The calls to announce, given how one looked before. A sub-call is news only when it waits for a person,
 * since its parent's status tells the rest.
 */
export function findNews(call: ToolCallDisplay, before: ToolCallDisplay | undefined): ToolCallDisplay[] {
  if (call === before) return [];
  const own = hasChanged(call, before) ? [call] : [];
  if (!call.subCalls || isFinal(call.status)) return own;
  const oldById = new Map(before?.subCalls?.map((subCall) => [subCall.id, subCall]));
  return own.concat(
    call.subCalls.flatMap((subCall) => findNews(subCall, oldById.get(subCall.id))).filter(waitsForPerson),
  );
}

function hasChanged(call: ToolCallDisplay, before: ToolCallDisplay | undefined): boolean {
  if (call.status !== before?.status || isAsking(call) !== isAsking(before)) return true;
  // One question may follow another with no pause between them.
  return isAsking(call) && call.answers?.length !== before.answers?.length;
}
