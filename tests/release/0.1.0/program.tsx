// An app written against release 0.1.0. Every later release must compile and run it, so it is never edited.
import {
  AgentProvider,
  createToolHelper,
  ToolCallCard,
  ToolCallView,
  ToolCardTheme,
  ToolPreview,
  useAgentChat,
  useToolCall,
  type AgentTool,
  type ToolCallCardProps,
  type ToolRenderProps,
} from 'toolcards';
import {
  Agent,
  createToolHelper as createCoreToolHelper,
  type AgentEvent,
  type ContentBlock,
  type ConversationMessage,
  type SavedConversation,
  type ToolCallActions,
  type ToolCallDisplay,
  type ToolCallHandle,
  type ToolCallStatus,
  type ToolDefinition,
  type Transport,
  type TransportEvent,
  type TransportMessage,
  type TransportToolCall,
} from 'toolcards/core';
import { z } from 'zod';
import { LABELS } from './labels';

function unreachable(value: never): never {
  throw new Error(`A closed union has gained a member: ${JSON.stringify(value)}`);
}

export function describeStatus(status: ToolCallStatus): string {
  switch (status) {
    case 'pending':
    case 'approval_requested':
    case 'executing':
      return 'open';
    case 'completed':
      return 'done';
    case 'error':
    case 'denied':
    case 'stopped':
      return 'not done';
    default:
      return unreachable(status);
  }
}

function describeBlock(block: ContentBlock): string {
  switch (block.type) {
    case 'text':
      return block.content;
    case 'tool_calls':
      return block.toolCalls.map(({ name, status }) => `[${name}: ${describeStatus(status)}]`).join('');
    default:
      return unreachable(block);
  }
}

export function describeMessage(message: ConversationMessage): string {
  switch (message.role) {
    case 'user':
      return `> ${message.content}`;
    case 'assistant':
      return message.isError ? `! ${message.content}` : message.blocks.map(describeBlock).join(' ');
    default:
      return unreachable(message);
  }
}

function describeEvent(event: AgentEvent): string {
  switch (event.type) {
    case 'message_sent':
      return `sent ${event.data.messageLength.toFixed()}`;
    case 'response_completed':
      return `completed ${event.data.toolCallCount.toFixed()}`;
    case 'response_error':
      return `failed ${event.data.error.trim()}`;
    case 'generation_stopped':
      return `stopped ${event.data.threadId.trim()}`;
    case 'tool_executed':
      return `${event.data.toolName} ${event.data.status satisfies 'completed' | 'error'}`;
    case 'tool_approved':
    case 'tool_denied':
      return `${event.type} ${event.data.toolCallId}`;
    case 'conversation_reset':
      return 'reset';
    case 'render_error':
      return `${event.data.toolName} ${describeStatus(event.data.status)}`;
    default:
      return unreachable(event);
  }
}

function describeWireCall(call: TransportToolCall): string {
  switch (call.status) {
    case 'completed':
      return JSON.stringify(call.output);
    case 'error':
    case 'denied':
    case 'stopped':
      return call.output.trim();
    case 'approved':
      return 'approved';
    default:
      return unreachable(call);
  }
}

function answer(last: TransportMessage): TransportEvent[] {
  switch (last.role) {
    case 'user':
      return [
        { type: 'text', delta: 'Deleting.' },
        { type: 'tool_call', id: 'call-1', name: 'delete_file', input: { path: last.content } },
      ];
    case 'assistant':
      return [{ type: 'text', delta: `Got ${last.toolCalls.map(describeWireCall).join()}` }];
    default:
      return unreachable(last);
  }
}

const transport: Transport = async function* ({ messages }) {
  yield* answer(messages.at(-1)!);
  yield { type: 'finish' };
};

interface Context {
  deleted: string[];
}

function FileCall(props: ToolRenderProps<{ path: string }, { bytes: number }>) {
  switch (props.status) {
    case 'approval_requested':
      return <button onClick={props.onApprove}>Delete {props.args.path}</button>;
    case 'completed':
      return <p>{`Freed ${props.result.bytes.toFixed()} bytes`}</p>;
    case 'error':
      return <p>{props.error.trim()}</p>;
    case 'pending':
    case 'executing':
    case 'denied':
    case 'stopped':
      return null;
    default:
      return unreachable(props);
  }
}

const deleteFile = createToolHelper<Context>()({
  name: 'delete_file',
  description: 'Deletes a file',
  parameters: z.object({ path: z.string() }),
  needsApproval: ({ path }, { deleted }) => !deleted.includes(path),
  execute({ path }, { deleted }, { reportProgress }) {
    reportProgress({ message: path });
    deleted.push(path);
    return { bytes: path.length };
  },
  render: (props) => <FileCall {...props} />,
});

const double = createCoreToolHelper()({
  name: 'double',
  description: 'Doubles a number',
  parameters: z.object({ value: z.number() }),
  execute: ({ value }, _context, call: ToolCallHandle) => (call.signal.aborted ? 0 : value * 2),
});

const handMadeTool: ToolDefinition<Context> = {
  name: 'count_deleted',
  description: 'Counts the deleted files',
  parameters: { type: 'object' },
  execute: (_args, { deleted }) => deleted.length,
};

const tools: AgentTool<Context>[] = [deleteFile, double, handMadeTool];

/** Calls each tool as an app's own unit test would. */
export async function callToolsDirectly() {
  const progress: unknown[] = [];
  const context: Context = { deleted: [] };
  const handle: ToolCallHandle = {
    id: 'test',
    signal: new AbortController().signal,
    reportProgress: ({ message }) => void progress.push(message),
  };
  const { bytes } = await deleteFile.execute({ path: 'a.txt' }, context, handle);
  const doubled: number = await double.execute({ value: 2 }, undefined, handle);
  return { bytes, doubled, count: await handMadeTool.execute({}, context, handle), progress };
}

/** Runs one turn, allowing its call, and opens what it saved in a second agent. */
export async function runTurn() {
  const events: string[] = [];
  const context: Context = { deleted: [] };
  const agent = new Agent({
    transport,
    tools,
    context,
    onEvent: (event) => events.push(describeEvent(event)),
  });
  const actions: ToolCallActions = {
    approve: (options) => agent.approveToolCall('call-1', options),
    reject: (options) => agent.rejectToolCall('call-1', options),
    cancel: () => agent.cancelToolCall('call-1'),
    retry: () => agent.retryToolCall('call-1'),
  };
  agent.subscribe(() => agent.getToolCall('call-1')?.status === 'approval_requested' && actions.approve());
  await agent.sendMessage('a.txt');

  const saved: SavedConversation = agent.exportConversation();
  const copy = new Agent({ transport, tools, context, initialConversation: saved });
  return { events, deleted: context.deleted, saved, transcript: copy.getMessages().map(describeMessage) };
}

export const EMPTY_CONVERSATION: SavedConversation = { version: 1, threadId: null, messages: [] };

const WAITING: ToolCallDisplay = {
  id: 'by-hand',
  name: 'delete_file',
  status: 'approval_requested',
  arguments: { path: 'b.txt' },
};

export const MESSAGES: ConversationMessage[] = [
  { id: '1', role: 'user', content: 'Tidy up' },
  { id: '2', role: 'assistant', content: '', blocks: [{ type: 'tool_calls', toolCalls: [WAITING] }] },
];

export function Cards() {
  return (
    <ToolCardTheme labels={LABELS}>
      <ToolCallCard toolCall={WAITING} onApprove={() => undefined} onReject={() => undefined} />
      <ToolPreview tool={deleteFile} status="completed" args={{ path: 'c.txt' }} result={{ bytes: 7 }} />
    </ToolCardTheme>
  );
}

const OwnCard = (props: ToolCallCardProps) => <ToolCallCard {...props} className="own" />;

function Call({ id }: { id: string }) {
  const { toolCall, actions } = useToolCall(id);
  const { cancel }: ToolCallActions = actions;
  return toolCall ? <ToolCallView toolCall={toolCall} onDoubleClick={cancel} /> : null;
}

function Transcript() {
  return <pre>{useAgentChat().messages.map(describeMessage).join('\n')}</pre>;
}

export function App({ saved }: { saved: SavedConversation }) {
  return (
    <AgentProvider
      transport={transport}
      tools={tools}
      context={{ deleted: [] }}
      card={OwnCard}
      initialConversation={saved}
    >
      <Transcript />
      <Call id="call-1" />
    </AgentProvider>
  );
}
