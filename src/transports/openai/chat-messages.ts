import type { TransportRequest, TransportToolCall } from '../../core/transport';
import { withAlternatingRoles } from '../alternating-roles';
import { readEcho } from './echo';

/** The history as chat completions take it: each step's calls are followed at once by their results. */
export function toChatMessages({ instructions, messages }: TransportRequest): object[] {
  const history = withAlternatingRoles(messages).flatMap((message): object | object[] => {
    if (message.role === 'user') return [{ role: 'user', content: message.content }];
    const { role, content, toolCalls, echo } = message;
    if (toolCalls.length === 0) return { role, content, ...readEcho(echo) };
    return [
      { role, content: content || null, tool_calls: toolCalls.map(toolCall), ...readEcho(echo) },
      ...toolCalls.map((call) => ({ role: 'tool', tool_call_id: call.id, content: resultText(call) })),
    ];
  });
  return instructions ? [{ role: 'system', content: instructions }, ...history] : history;
}

function resultText({ status, output }: TransportToolCall): string {
  // Only a conversation that began on another transport has such a call.
  if (status === 'approved') return 'The call did not run: the server that asked for approval is gone.';
  // Empty text goes in quotes, so that it cannot pass for a missing result.
  return typeof output === 'string' && output ? output : JSON.stringify(output);
}

function toolCall({ id, name, input, echo }: TransportToolCall): object {
  return { id, type: 'function', function: { name, arguments: JSON.stringify(input) }, ...readEcho(echo) };
}
