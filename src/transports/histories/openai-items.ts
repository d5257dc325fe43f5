import { readEach, textAt, idOf, type Fields } from './check';
import { textPieces, type Piece, type ResultPiece } from './entry';
import { readOutput, fromData } from './openai-content';
import { outcomeOf, resultPiece, storedCall } from './stored-call';

/** An item of the Responses API that is no message. */
export function readItem(item: Fields, place: string): Piece[] {
  const type = textAt(item.type, `${place}.type`);
  const name = (): string => textAt(item.name, `${place}.name`);
  switch (type) {
    case 'reasoning':
      return ['summary', 'content'].flatMap((field) =>
        readEach(item[field] ?? [], `${place}.${field}`, ({ text }, at) =>
          textPieces('reasoning', textAt(text, `${at}.text`)),
        ),
      );
    case 'function_call':
      return [storedCall(item.call_id, name(), item.arguments)];
    case 'custom_tool_call':
      return [storedCall(item.call_id, name(), { input: item.input })];
    case 'computer_call':
    case 'shell_call':
    case 'local_shell_call':
    case 'apply_patch_call':
      return [
        storedCall(item.call_id, toolOf(type), item.action ?? item.operation ?? { actions: item.actions }),
      ];
    case 'function_call_output':
    case 'custom_tool_call_output':
    case 'computer_call_output':
    case 'shell_call_output':
    case 'local_shell_call_output':
    case 'apply_patch_call_output':
      return [
        resultPiece(
          item.call_id ?? item.id,
          place,
          outcomeOf(readOutput(item.output), item.status === 'failed'),
        ),
      ];
    case 'web_search_call':
      return [storedCall(item.id, toolOf(type), item.action, endingOf(item))];
    case 'file_search_call':
      return [storedCall(item.id, toolOf(type), { queries: item.queries }, endingOf(item, item.results))];
    case 'code_interpreter_call':
      return [storedCall(item.id, toolOf(type), { code: item.code }, endingOf(item, item.outputs))];
    case 'image_generation_call': {
      const picture = item.result
        ? [fromData(item.result, `image/${String(item.output_format ?? 'png')}`)]
        : [];
      return [storedCall(item.id, toolOf(type), {}, endingOf(item)), ...picture];
    }
    case 'mcp_approval_request':
      return [storedCall(item.id, name(), item.arguments, {})];
    case 'mcp_approval_response': {
      const reason = typeof item.reason === 'string' && { denialReason: item.reason };
      const fields: ResultPiece['fields'] = item.approve ? { startedAt: 0 } : { status: 'denied', ...reason };
      return [{ ...resultPiece(item.approval_request_id, place, fields), isProvisional: true }];
    }
    case 'mcp_call': {
      const ending = item.error
        ? outcomeOf(item.error, true)
        : endingOf({ status: 'completed', ...item }, item.output);
      const call = storedCall(item.id, name(), item.arguments, ending);
      return [{ ...call, replaces: idOf(item.approval_request_id) }];
    }
    default:
      return [];
  }
}

function toolOf(type: string): string {
  return type.slice(0, -'_call'.length);
}

/** OpenAI's own tools keep their result on the call. One that has not ended has none. */
function endingOf({ status }: Fields, result?: unknown): ResultPiece['fields'] | undefined {
  if (status === 'failed') return outcomeOf(result ?? undefined, true);
  // A search keeps no result, and its status is then all that there is to show.
  return status === 'completed' ? outcomeOf(result ?? { status }) : undefined;
}
