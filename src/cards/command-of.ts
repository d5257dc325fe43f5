import type { ToolCallDisplay } from '../core/call/display';

/** The command line of a call whose arguments plainly have one. */
export function commandOf(call: ToolCallDisplay): string | undefined {
  // A schema's transform can make the arguments anything.
  const args = Object(call.arguments) as Record<string, unknown>;
  // With a separate list of arguments, the command alone would not be what ran.
  if (args.args !== undefined || args.argv !== undefined) return undefined;
  return [args.command, args.cmd].find((value) => typeof value === 'string');
}
