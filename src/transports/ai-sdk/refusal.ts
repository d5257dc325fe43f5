import { withCause } from '../../core/own-messages';
import { isRecord } from '../../core/values/json';
import type { InputErrorChunk } from './chunks';

/** Why the server refused a call. The SDK's own words name the tool; a route that masks errors leaves none. */
export function describeRefusal({ toolName, input, dynamic, errorText }: InputErrorChunk): string {
  if (errorText.includes(toolName)) return errorText;
  if (!isRecord(input)) return `The arguments for "${toolName}" are not a valid JSON object.`;
  return withCause(
    dynamic
      ? `The server has no tool named "${toolName}", or refused its arguments.`
      : `The server refused the arguments for "${toolName}".`,
    errorText,
  );
}
