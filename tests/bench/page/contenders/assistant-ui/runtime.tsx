import {
  AssistantRuntimeProvider,
  useLocalRuntime,
  type AssistantRuntime,
  type ChatModelAdapter,
  type ThreadAssistantMessagePart,
  type ThreadMessageLike,
} from '@assistant-ui/react';
import { useEffect, type ReactElement } from 'react';
import { TOOL, type CreateChat } from '../../contender';
import type { Model, ModelEvent } from '../../model';

type Part = ThreadAssistantMessagePart;

function apply(parts: Part[], event: ModelEvent): Part[] {
  if (event.type === 'text') {
    const last = parts.at(-1);
    return last?.type === 'text'
      ? parts.with(-1, { type: 'text', text: last.text + event.delta })
      : [...parts, { type: 'text', text: event.delta }];
  }
  if (event.type === 'call') {
    return [...parts, { type: 'tool-call', toolCallId: event.id, toolName: TOOL, args: {}, argsText: '' }];
  }
  return parts.map((part) => {
    if (part.type !== 'tool-call' || part.toolCallId !== event.id) return part;
    if (event.type === 'arguments') return { ...part, argsText: part.argsText + event.delta };
    if (event.type === 'run') return { ...part, args: JSON.parse(part.argsText) };
    return { ...part, result: event.result };
  });
}

function adapterOf(model: Model): ChatModelAdapter {
  return {
    async *run() {
      let content: Part[] = [];
      for await (const event of model.respond()) yield { content: (content = apply(content, event)) };
    },
  };
}

export function chatWith(children: ReactElement): CreateChat {
  return (history, model) => {
    const adapter = adapterOf(model);
    const initialMessages = history.flatMap(({ id, question, calls, answer }): ThreadMessageLike[] => [
      { id: `${id}-user`, role: 'user', content: question },
      {
        id,
        role: 'assistant',
        content: [
          ...calls.map(({ id, args, result }) => ({
            type: 'tool-call' as const,
            toolCallId: id,
            toolName: TOOL,
            args,
            result,
          })),
          { type: 'text', text: answer },
        ],
      },
    ]);
    let current: AssistantRuntime;

    function App(): ReactElement {
      const runtime = useLocalRuntime(adapter, { initialMessages });
      useEffect(() => void (current = runtime), [runtime]);
      return <AssistantRuntimeProvider runtime={runtime}>{children}</AssistantRuntimeProvider>;
    }
    return { app: <App />, send: (text) => current.thread.append(text) };
  };
}
