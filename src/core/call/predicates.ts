import type { ToolCallDisplay } from './display';

/** Whether `arguments` are whole and passed the schema, so that a tool's own code may be given them. */
export function hasValidArguments(call: ToolCallDisplay): boolean {
  // During an approval the errors are those of a refused edit; the arguments themselves stand.
  if (call.inputErrors?.length && call.status !== 'approval_requested') return false;
  if (call.input !== undefined) return true;
  // Without `runsOn` the call was made by hand, and its author vouches for it.
  return call.runsOn === undefined && call.status !== 'pending';
}

/** Whether the status alone would hide that the tool began to run: it was stopped, or this is a retry. */
export function mayHaveTakenEffect({ status, startedAt }: ToolCallDisplay): boolean {
  return (
    startedAt !== undefined &&
    (status === 'stopped' || status === 'denied' || status === 'approval_requested')
  );
}
