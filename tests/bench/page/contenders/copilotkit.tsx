import {
  AbstractAgent,
  CopilotChat,
  CopilotChatConfigurationProvider,
  CopilotChatMessageView,
  CopilotKitProvider,
  EventType,
  useAgent,
  useCopilotKit,
  useDefaultRenderTool,
  type BaseEvent,
  type Message,
  type RunAgentInput,
} from '@copilotkit/react-core/v2';
import '@copilotkit/react-core/v2/styles.css';
import { useEffect, useState, type ReactElement } from 'react';
import { from, type Observable } from 'rxjs';
import { TOOL, type Contender, type CreateChat, type PastTurn } from '../contender';
import type { Model } from '../model';

async function* events(model: Model, { threadId, runId }: RunAgentInput): AsyncGenerator<BaseEvent> {
  const messageId = `${runId}-text`;
  yield { type: EventType.RUN_STARTED, threadId, runId };
  for await (const event of model.respond()) {
    if (event.type === 'text') {
      yield { type: EventType.TEXT_MESSAGE_CHUNK, messageId, role: 'assistant', delta: event.delta };
      continue;
    }
    const toolCallId = event.id;
    if (event.type === 'call') yield { type: EventType.TOOL_CALL_START, toolCallId, toolCallName: TOOL };
    else if (event.type === 'arguments')
      yield { type: EventType.TOOL_CALL_ARGS, toolCallId, delta: event.delta };
    else if (event.type === 'run') yield { type: EventType.TOOL_CALL_END, toolCallId };
    else {
      const content = JSON.stringify(event.result);
      yield { type: EventType.TOOL_CALL_RESULT, messageId: `${toolCallId}-result`, toolCallId, content };
    }
  }
  yield { type: EventType.RUN_FINISHED, threadId, runId };
}

function messagesOf({ id, question, calls, answer }: PastTurn): Message[] {
  return [
    { id: `${id}-user`, role: 'user', content: question },
    {
      id: `${id}-calls`,
      role: 'assistant',
      toolCalls: calls.map(({ id, args }) => ({
        id,
        type: 'function',
        function: { name: TOOL, arguments: JSON.stringify(args) },
      })),
    },
    ...calls.map(({ id, result }): Message => ({
      id: `${id}-result`,
      role: 'tool',
      toolCallId: id,
      content: JSON.stringify(result),
    })),
    { id, role: 'assistant', content: answer },
  ];
}

// Plain text, and no toolbars or pulsing cursor, as in the other lists of cards.
const ASSISTANT_MESSAGE = {
  markdownRenderer: ({ content }: { content: string }) => <p>{content}</p>,
  toolbarVisible: false,
};
const Nothing = (): ReactElement => <></>;
const USER_MESSAGE = { toolbar: Nothing };

/** One update a frame, like the floor. Its default is one for each event. */
const THROTTLE_MS = 16;

/** `CopilotChat` would mount only the messages in view, and the work here is to show every card. */
function CardList(): ReactElement {
  const { agent } = useAgent({ throttleMs: THROTTLE_MS });
  return (
    <div className="log">
      <CopilotChatMessageView
        messages={[...agent.messages]}
        isRunning={agent.isRunning}
        toolCallDisplay="separate"
        cursor={Nothing}
        assistantMessage={ASSISTANT_MESSAGE}
        userMessage={USER_MESSAGE}
      />
    </div>
  );
}

/**
 * With `connects`, the history arrives after the chat has mounted, as a saved thread does. Given its messages
 * from the start, `CopilotChat` would draw all of them once before it virtualised.
 */
function chatWith(children: ReactElement, { connects = false } = {}): CreateChat {
  return (history, model) => {
    const messages = history.flatMap(messagesOf);
    class LocalAgent extends AbstractAgent {
      run(input: RunAgentInput): Observable<BaseEvent> {
        return from(events(model, input));
      }

      override connect({ threadId, runId }: RunAgentInput): Observable<BaseEvent> {
        return from([
          { type: EventType.RUN_STARTED, threadId, runId },
          { type: EventType.MESSAGES_SNAPSHOT, messages },
          { type: EventType.RUN_FINISHED, threadId, runId },
        ]);
      }
    }
    const initialMessages = connects ? [] : messages;
    let send: (text: string) => void;

    function Setup(): null {
      const { agent } = useAgent({ updates: [] });
      const { copilotkit } = useCopilotKit();
      useDefaultRenderTool();
      useEffect(() => {
        send = (content) => {
          agent.addMessage({ id: crypto.randomUUID(), role: 'user', content });
          void copilotkit.runAgent({ agent });
        };
      }, [agent, copilotkit]);
      return null;
    }

    function App(): ReactElement {
      // The agent takes in the history here, so that this is timed as it is for the others.
      const [agents] = useState(() => ({ default: new LocalAgent({ initialMessages }) }));
      return (
        <CopilotKitProvider agents__unsafe_dev_only={agents} enableInspector={false}>
          <CopilotChatConfigurationProvider>
            <Setup />
            {children}
          </CopilotChatConfigurationProvider>
        </CopilotKitProvider>
      );
    }
    return { app: <App />, send: (text) => send(text) };
  };
}

// package.json holds rehype-harden at 1.1.8. Version 1.1.12 drops the positions by which CopilotKit's Markdown
// tells that a paragraph has grown, so a streamed paragraph stays at its first few letters.
export const contender: Contender = {
  createWholeChat: chatWith(<CopilotChat threadId="thread" throttleMs={THROTTLE_MS} />, { connects: true }),
  virtualises: true,
  createCardList: chatWith(<CardList />),
  group: '[data-testid=copilot-tool-call-group]',
  card: '[data-testid=copilot-tool-render]',
  closedToggle: 'button[aria-expanded=false]',
  isDone: (card) => card.querySelector('[data-testid=copilot-tool-render-status]')?.textContent === 'Done',
};
