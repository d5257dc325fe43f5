import {
  AssistantRuntimeProvider,
  MessagePrimitive,
  ThreadPrimitive,
  useLocalRuntime,
  type AssistantRuntime,
  type ChatModelAdapter,
  type ThreadAssistantMessagePart,
  type ThreadMessageLike,
  type ToolCallMessagePartProps,
} from '@assistant-ui/react';
import { memo, useEffect, type ReactElement } from 'react';
import { TOOL, type Contender } from '../contender';
import type { Model, ModelEvent } from '../model';
import { Frame, FRAME_PARTS } from './floor-card';

type Part = ThreadAssistantMessagePart;

/**
 * assistant-ui's default card is copied into an app by its CLI, and is in no package. This stands in for it:
 * the floor's header over the two blocks of JSON that its documentation describes.
 */
const ToolCard = memo(function ToolCard({ args, argsText, result }: ToolCallMessagePartProps): ReactElement {
  return (
    <Frame
      status={result === undefined ? 'running' : 'done'}
      summary={String(args.query ?? args.path ?? '')}
      body={() => (
        <>
          <div className="frame text">{argsText}</div>
          {result !== undefined && <div className="frame text">{JSON.stringify(result, null, 2)}</div>}
        </>
      )}
    />
  );
});

const PARTS = { Text: ({ text }: { text: string }) => <p>{text}</p>, tools: { Fallback: ToolCard } };

function Message(): ReactElement {
  return (
    <MessagePrimitive.Root className="message">
      <MessagePrimitive.Parts components={PARTS} />
    </MessagePrimitive.Root>
  );
}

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

export const contender: Contender = {
  createCardList(history, model) {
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
      return (
        <AssistantRuntimeProvider runtime={runtime}>
          <div className="log">
            <ThreadPrimitive.Messages>{() => <Message />}</ThreadPrimitive.Messages>
          </div>
        </AssistantRuntimeProvider>
      );
    }
    return { app: <App />, send: (text) => current.thread.append(text) };
  },
  ...FRAME_PARTS,
};
