import { aiSdkMessage } from '../../core/own-messages';
import type { ErrorSentence } from '../../core/sentences';
import { isRecord } from '../../core/values/json';
import type { InputErrorChunk } from './chunks';

/** Why the server refused a call. The SDK's own words name the tool; a route that masks errors leaves none. */
export function describeRefusal({
  toolName: name,
  input,
  dynamic,
  errorText,
}: InputErrorChunk): ErrorSentence {
  if (errorText.includes(name)) return { message: errorText };
  if (!isRecord(input)) return aiSdkMessage('serverGotNoObject', { name });
  return aiSdkMessage(dynamic ? 'serverRefusedTool' : 'serverRefusedArguments', { name, cause: errorText });
}
