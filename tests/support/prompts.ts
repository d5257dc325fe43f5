import type { Prompt, PromptMessage } from './strict-provider';

const textOf = (content): string =>
  Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : (content ?? '');

/** A message that holds only a file is not empty, and one that loses a file has changed. */
const filesIn = (content): string =>
  Array.isArray(content) ? content.map(({ type }) => (type === 'text' ? '' : `[${type}]`)).join('') : '';

function parsed(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Chat completions and AG-UI write a message alike, but for the spelling of two keys. */
function fromChatMessage(message): PromptMessage[] {
  const { role } = message;
  const text = textOf(message.content) + filesIn(message.content);
  if (role === 'user') return [{ role, text }];
  if (role === 'tool') return [{ role, id: message.tool_call_id ?? message.toolCallId, text }];
  if (role !== 'assistant') return [];
  const calls = (message.tool_calls ?? message.toolCalls ?? []).map(({ id, function: called }) => ({
    id,
    name: called.name,
    input: parsed(called.arguments),
  }));
  return [{ role, text, calls }];
}

export function fromChatCompletion({ messages, tools = [] }): Prompt {
  return { tools: tools.map((tool) => tool.function), messages: messages.flatMap(fromChatMessage) };
}

export function fromAgUiInput({ messages, tools }): Prompt {
  return { tools, messages: messages.flatMap(fromChatMessage) };
}

/** What the AI SDK gives a provider. A call that the provider ran stands inside its message, with its result. */
export function fromModelCall({ prompt, tools = [] }): Prompt {
  const messages = prompt.flatMap(({ role, content }): PromptMessage[] => {
    if (role === 'system') return [];
    if (role === 'tool') {
      return content
        .filter(({ type }) => type === 'tool-result')
        .map(({ toolCallId: id, output }) => ({
          role,
          id,
          text: JSON.stringify(output.value ?? output.reason ?? null),
        }));
    }
    const text = textOf(content.filter(({ type }) => type === 'text'));
    if (role === 'user') return [{ role, text }];
    const calls = content
      .filter(({ type, providerExecuted }) => type === 'tool-call' && !providerExecuted)
      .map(({ toolCallId: id, toolName: name, input }) => ({ id, name, input }));
    const hasOwnCall = content.some(({ providerExecuted }) => providerExecuted);
    return [{ role, text: text || (hasOwnCall ? 'A call that the provider ran' : ''), calls }];
  });
  const functions = tools.filter(({ type }) => type === 'function');
  return { tools: functions.map(({ name, inputSchema }) => ({ name, parameters: inputSchema })), messages };
}
