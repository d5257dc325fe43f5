import type { RuntimeOptions } from '../agent-options';
import type { Eventually } from '../schema/eventually';
import type { ToolDefinition } from '../tool';
import { isThenable } from '../values/thenable';

/** Leave for a call to run, with the context that it holds for. */
export interface Clearance {
  context: unknown;
}

/** Asks a tool's `needsApproval`. It gives nothing where a person must decide, and never throws or rejects. */
export function clearByPolicy(
  { needsApproval }: ToolDefinition,
  args: Record<string, unknown>,
  { context }: RuntimeOptions,
): Eventually<Clearance | undefined> {
  try {
    const mustAsk = typeof needsApproval === 'function' ? needsApproval(args, context) : needsApproval;
    if (!isThenable(mustAsk)) return mustAsk ? undefined : { context };
    // An answer about a context that was changed in place meanwhile is no answer.
    const fields = Object.entries(context ?? {});
    const isUnchanged = (): boolean =>
      Object.keys(context ?? {}).length === fields.length &&
      fields.every(([key, value]) => Object.is(Reflect.get(Object(context), key), value));
    return Promise.resolve(mustAsk).then(
      (answer) => (!answer && isUnchanged() ? { context } : undefined),
      () => undefined,
    );
  } catch {
    return undefined;
  }
}

/**
 * What tells a tool from another of its name. A tool that is written inline is a new object on each render, so
 * its words and its code are compared.
 */
export function traitsOf({ description, displayName, tone, execute }: ToolDefinition): string {
  return JSON.stringify([description, displayName, tone, String(execute)]);
}
