import type { ToolCallDisplay } from '../core/call/display';

/** The command line of a call whose arguments plainly have one. */
export function commandOf({ arguments: args }: ToolCallDisplay): string | undefined {
  // With a separate list of arguments, the command alone would not be what ran.
  if (args.args !== undefined || args.argv !== undefined) return undefined;
  return [args.command, args.cmd].find((value) => typeof value === 'string');
}
