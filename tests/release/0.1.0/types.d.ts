// The public types of release 0.1.0, as its compiler emitted them. This file is never edited.
/* eslint-disable @typescript-eslint/no-explicit-any, no-unused-private-class-members -- the compiler wrote this file */
import * as react from 'react';
import { ComponentPropsWithoutRef, ComponentType, HTMLAttributes, ReactElement, ReactNode } from 'react';
import { StandardSchemaV1 } from '@standard-schema/spec';
import { LanguageModel, ToolSet } from 'ai';

declare const TOOL_CALL_STATUSES: readonly [
  'pending',
  'approval_requested',
  'executing',
  'completed',
  'error',
  'denied',
  'stopped',
];
type ToolCallStatus = (typeof TOOL_CALL_STATUSES)[number];
interface ToolCallSource {
  title: string;
  sourceUrl: string;
  sourceType?: string;
}
interface ToolProgress {
  value?: number;
  total?: number;
  message?: string;
}
interface InputError {
  path: string;
  message: string;
}
interface ToolCallDisplay {
  id: string;
  name: string;
  displayName?: string;
  status: ToolCallStatus;
  arguments: Record<string, unknown>;
  input?: unknown;
  runsOn?: 'browser' | 'server';
  canRetry?: boolean;
  result?: unknown;
  error?: string;
  startedAt?: number;
  durationMs?: number;
  sources?: ToolCallSource[];
  progress?: ToolProgress;
  denialReason?: string;
  inputErrors?: InputError[];
}
type ContentBlock =
  | {
      type: 'text';
      content: string;
    }
  | {
      type: 'tool_calls';
      toolCalls: ToolCallDisplay[];
    };
type ConversationMessage =
  | {
      id: string;
      role: 'user';
      content: string;
    }
  | {
      id: string;
      role: 'assistant';
      content: string;
      blocks: ContentBlock[];
      isError?: boolean;
    };
interface ApproveOptions {
  input?: unknown;
  remember?: boolean;
}
interface RejectOptions {
  reason?: string;
}
interface ToolCallActions {
  approve: (options?: ApproveOptions) => void;
  reject: (options?: RejectOptions) => void;
  cancel: () => void;
  retry: () => void;
}
type DivProps = ComponentPropsWithoutRef<'div'>;
interface ToolCardRootProps extends DivProps {
  status: ToolCallStatus;
  tone?: 'default' | 'destructive';
  open?: boolean;
  defaultOpen?: boolean;
  onOpenChange?: (open: boolean) => void;
}
declare const ToolCardRoot: react.ForwardRefExoticComponent<
  ToolCardRootProps & react.RefAttributes<HTMLDivElement>
>;
type JsonSchema = Record<string, unknown>;
type ToolParameters =
  | StandardSchemaV1
  | JsonSchema
  | {
      type?: unknown;
      properties?: unknown;
    };
type InferArgs<Parameters> = Parameters extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<Parameters>
  : Record<string, unknown>;
type InferInput<Parameters> = [Parameters] extends [StandardSchemaV1]
  ? StandardSchemaV1.InferInput<Parameters>
  : Record<string, unknown>;
type PerTool = any;
type KnownResult<Result> = [Result] extends [never] ? unknown : Result;
interface ToolCallHandle {
  id: string;
  signal: AbortSignal;
  reportProgress: (progress: ToolProgress) => void;
}
interface ApprovalOptions {
  edit?: boolean;
  remember?: boolean;
  reason?: boolean;
}
interface ToolPresentation<Args = PerTool> {
  displayName?: string;
  iconColor?: string;
  summary?: (args: Args) => string | undefined;
  tone?: 'default' | 'destructive';
  approvalOptions?: ApprovalOptions;
  sensitive?: readonly string[];
}
interface ToolDefinition<
  Context = unknown,
  Args = PerTool,
  Result = PerTool,
  Parameters = ToolParameters,
> extends ToolPresentation<Args> {
  name: string;
  description: string;
  parameters: Parameters;
  execute: (args: Args, context: Context, call: ToolCallHandle) => Result | Promise<Result>;
  needsApproval?: boolean | ((args: Args, context: Context) => boolean | Promise<boolean>);
  timeoutMs?: number;
  toModelOutput?: (result: NoInfer<Result>, args: Args) => unknown;
}
declare function createToolHelper$1<Context = unknown>(): <Parameters extends ToolParameters, Result>(
  definition: ToolDefinition<Context, InferArgs<Parameters>, Result, Parameters>,
) => ToolDefinition<Context, InferArgs<Parameters>, KnownResult<Result>, Parameters>;
interface Unset {
  result: undefined;
  error: undefined;
  onApprove: undefined;
  onReject: undefined;
}
type WithStatus<Status, Fields = unknown> = {
  status: Status;
} & Fields &
  Omit<Unset, keyof Fields>;
type ToolRenderProps<Args = PerTool, Result = PerTool> = {
  args: Args;
  toolCall: ToolCallDisplay;
  actions: ToolCallActions;
} & (
  | WithStatus<'pending'>
  | WithStatus<
      'approval_requested',
      {
        onApprove: () => void;
        onReject: () => void;
      }
    >
  | WithStatus<'executing'>
  | WithStatus<
      'completed',
      {
        result: Result;
      }
    >
  | WithStatus<
      'error',
      {
        error: string;
      }
    >
  | WithStatus<'denied'>
  | WithStatus<'stopped'>
);
interface ToolDisplayMeta<Args = PerTool, Result = PerTool> extends ToolPresentation<Args> {
  icon?: ComponentType<{
    size?: number;
    color?: string;
  }>;
  render?: (props: ToolRenderProps<Args, NoInfer<Result>>) => ReactNode;
  renderStreaming?: (props: { args: Record<string, unknown> }) => ReactNode;
}
interface ToolCallCardProps
  extends
    Omit<ToolCardRootProps, 'status' | 'tone' | 'onCancel'>,
    Omit<ToolDisplayMeta, 'render' | 'renderStreaming'> {
  toolCall: ToolCallDisplay;
  onApprove?: (id: string, options?: ApproveOptions) => void;
  onReject?: (id: string, options?: RejectOptions) => void;
  onCancel?: (id: string) => void;
  onRetry?: (id: string) => void;
  children?: ReactNode;
}
declare const ToolCallCard: react.NamedExoticComponent<
  ToolCallCardProps & react.RefAttributes<HTMLDivElement>
>;
interface ApprovalBarProps extends DivProps {
  onApprove?: (options?: ApproveOptions) => unknown;
  onReject?: (options?: RejectOptions) => unknown;
  remember?: boolean;
  reason?: boolean;
  onEdit?: () => void;
  editing?: boolean;
  tone?: 'default' | 'destructive';
  children?: ReactNode;
}
declare const ApprovalBar: react.ForwardRefExoticComponent<
  ApprovalBarProps & react.RefAttributes<HTMLDivElement>
>;
interface ErrorViewProps extends Omit<DivProps, 'children'> {
  error?: string;
  inputErrors?: readonly InputError[];
  onRetry?: () => void;
}
declare const ErrorView: react.ForwardRefExoticComponent<
  ErrorViewProps & react.RefAttributes<HTMLDivElement>
>;
interface ExactTextProps extends ComponentPropsWithoutRef<'span'> {
  children: string;
}
declare const ExactText: react.ForwardRefExoticComponent<
  ExactTextProps & react.RefAttributes<HTMLSpanElement>
>;
type ToolIcon = ComponentType<{
  size?: number;
  color?: string;
}>;
interface IconSlotProps extends Omit<ComponentPropsWithoutRef<'span'>, 'children'> {
  icon?: ToolIcon;
  color?: string;
}
declare const IconSlot: react.ForwardRefExoticComponent<IconSlotProps & react.RefAttributes<HTMLSpanElement>>;
interface NoteViewProps extends DivProps {
  tone?: 'default' | 'warning';
  onRetry?: () => void;
}
declare const NoteView: react.ForwardRefExoticComponent<NoteViewProps & react.RefAttributes<HTMLDivElement>>;
interface ProgressViewProps extends Omit<DivProps, 'children'> {
  value?: number;
  total?: number;
  message?: string;
  onCancel?: () => void;
}
declare const ProgressView: react.ForwardRefExoticComponent<
  ProgressViewProps & react.RefAttributes<HTMLDivElement>
>;
interface SourceListProps extends Omit<DivProps, 'children'> {
  sources: readonly ToolCallSource[];
  label?: string;
}
declare const SourceList: react.ForwardRefExoticComponent<
  SourceListProps & react.RefAttributes<HTMLDivElement>
>;
interface StatusBadgeProps extends ComponentPropsWithoutRef<'span'> {
  status: ToolCallStatus;
}
declare const StatusBadge: react.ForwardRefExoticComponent<
  StatusBadgeProps & react.RefAttributes<HTMLSpanElement>
>;
interface StatusHeaderProps extends Omit<HTMLAttributes<HTMLElement>, 'title'> {
  status: ToolCallStatus;
  title: ReactNode;
  summary?: ReactNode;
  icon?: ToolIcon;
  iconColor?: string;
  durationMs?: number;
  startedAt?: number;
  detail?: ReactNode;
  collapsible?: boolean;
  children?: ReactNode;
}
declare const StatusHeader: react.ForwardRefExoticComponent<
  StatusHeaderProps & react.RefAttributes<HTMLElement>
>;
type ToolCardBodyProps = DivProps;
declare const ToolCardBody: react.ForwardRefExoticComponent<
  Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, 'ref'> &
    react.RefAttributes<HTMLDivElement>
>;
type PluralLabel = Partial<Record<Intl.LDMLPluralRule, string>> & {
  other: string;
};
interface CardLabels extends Record<ToolCallStatus, string> {
  locale: string;
  allow: string;
  deny: string;
  remember: string;
  reasonPrompt: string;
  edit: string;
  discard: string;
  editorFailed: string;
  cancel: string;
  retry: string;
  arguments: string;
  noArguments: string;
  awaitingArguments: string;
  result: string;
  sources: string;
  sourceCount: PluralLabel;
  progress: string;
  working: string;
  progressCount: string;
  unknownError: string;
  invalidArguments: string;
  denialReason: string;
  notFinished: string;
  mayHaveTakenEffect: string;
  earlierAttemptMayHaveTakenEffect: string;
  copy: string;
  copyMasked: string;
  copyRevealed: string;
  copied: string;
  copyFailed: string;
  value: string;
  rawJson: string;
  reveal: string;
  showMore: string;
  rowCount: PluralLabel;
  itemCount: PluralLabel;
  fieldCount: PluralLabel;
  characterCount: PluralLabel;
  byteCount: PluralLabel;
}
interface ChatLabels {
  chatTitle: string;
  chatGreeting: string;
  newChat: string;
  examplePrompts: string;
  conversation: string;
  userMessage: string;
  assistantMessage: string;
  messageInput: string;
  messagePlaceholder: string;
  send: string;
  stop: string;
  tryAgain: string;
  scrollToLatest: string;
  codeBlock: string;
  table: string;
}
interface ToolCardLabels extends CardLabels, Partial<ChatLabels> {
  notSet: string;
  whenEmpty: string;
  defaultValue: string;
  invalidNumber: string;
  invalidJson: string;
  toolCallCount: PluralLabel;
  allowAll: string;
  denyAll: string;
  allowSome: string;
  denySome: string;
  allowSingly: PluralLabel;
  statusCounts: Record<ToolCallStatus, PluralLabel>;
  announcement: string;
  customRender: string;
  fallbackRender: string;
}
declare function useLabels(): ToolCardLabels;
type LabelOverrides = Partial<Omit<ToolCardLabels, 'statusCounts'>> & {
  statusCounts?: Partial<ToolCardLabels['statusCounts']>;
};
interface AgentThemeConfig {
  accentColor?: string;
  colorScheme?: 'light' | 'dark' | 'auto';
  fontFamily?: string;
  fontSize?: number | string;
  radius?: 'sharp' | 'soft' | 'round' | 'pill';
  density?: 'comfortable' | 'compact';
  labels?: LabelOverrides;
}
interface ToolCardThemeProps extends AgentThemeConfig, ComponentPropsWithoutRef<'div'> {}
declare const ToolCardTheme: react.ForwardRefExoticComponent<
  ToolCardThemeProps & react.RefAttributes<HTMLDivElement>
>;
interface ValueViewProps extends Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  value: unknown;
  label?: string;
  sensitive?: readonly string[];
  images?: boolean;
}
declare const ValueView: react.ForwardRefExoticComponent<
  ValueViewProps & react.RefAttributes<HTMLDivElement>
>;
type Json = null | boolean | number | string | Json[] | JsonObject;
interface JsonObject {
  [key: string]: Json;
}
interface CallFacts {
  wireId: string;
  echo?: JsonObject;
  released?: boolean;
  serverAsked?: boolean;
  approval?: {
    approved: boolean;
  } & RejectOptions;
  uncheckedInput?: JsonObject;
  edited?: boolean;
  modelOutput?: Json;
}
interface SavedConversation {
  version: number;
  threadId: string | null;
  messages: SavedMessage[];
}
type SavedMessage =
  | {
      role: 'user' | 'error';
      id: string;
      content: string;
    }
  | {
      role: 'assistant';
      id: string;
      steps: SavedStep[];
    };
interface SavedStep {
  id: string;
  text: string;
  calls: SavedCall[];
  textAfter: string;
  echo?: JsonObject;
}
interface SavedCall
  extends Omit<ToolCallDisplay, 'arguments' | 'result' | 'canRetry' | 'progress'>, CallFacts {
  arguments: Json;
  result?: Json;
}
type Transport = (request: TransportRequest) => AsyncIterable<TransportEvent>;
interface TransportRequest {
  threadId: string;
  messages: readonly TransportMessage[];
  tools: readonly {
    name: string;
    description: string;
    parameters: JsonSchema;
  }[];
  instructions?: string;
  signal: AbortSignal;
}
type TransportMessage =
  | {
      id: string;
      role: 'user';
      content: string;
    }
  | {
      id: string;
      role: 'assistant';
      content: string;
      toolCalls: readonly TransportToolCall[];
      echo?: JsonObject;
    };
type TransportToolCall = {
  id: string;
  name: string;
  input: JsonObject;
  runsOn: 'browser' | 'server';
  approval?: {
    approved: boolean;
    reason?: string;
  };
  echo?: JsonObject;
} & (
  | {
      status: 'completed';
      output: Json;
    }
  | {
      status: 'error' | 'denied' | 'stopped';
      output: string;
    }
  | {
      status: 'approved';
      output?: undefined;
    }
);
type TransportEvent =
  | {
      type: 'text';
      delta: string;
    }
  | {
      type: 'text_reset';
    }
  | {
      type: 'step';
    }
  | {
      type: 'tool_call_start';
      id: string;
      name: string;
      runsOn?: 'server';
    }
  | {
      type: 'tool_call_delta';
      id: string;
      delta: string;
    }
  | {
      type: 'tool_call';
      id: string;
      name: string;
      input?: unknown;
      runsOn?: 'server';
    }
  | {
      type: 'approval_request';
      id: string;
    }
  | {
      type: 'tool_result';
      id: string;
      result: unknown;
      preliminary?: boolean;
    }
  | {
      type: 'tool_error';
      id: string;
      error: string;
    }
  | {
      type: 'tool_denied';
      id: string;
      reason?: string;
    }
  | {
      type: 'tool_stopped';
      id: string;
    }
  | {
      type: 'tool_sources';
      id: string;
      sources: ToolCallSource[];
    }
  | {
      type: 'echo';
      id?: string;
      data: JsonObject;
    }
  | {
      type: 'finish';
    };
interface ToolEventData {
  toolCallId: string;
  toolName: string;
}
type AgentEvent =
  | {
      type: 'message_sent';
      data: {
        messageLength: number;
      };
    }
  | {
      type: 'response_completed';
      data: {
        threadId: string;
        toolCallCount: number;
      };
    }
  | {
      type: 'response_error';
      data: {
        threadId: string;
        error: string;
      };
    }
  | {
      type: 'generation_stopped';
      data: {
        threadId: string;
      };
    }
  | {
      type: 'tool_executed';
      data: ToolEventData & {
        status: Extract<ToolCallStatus, 'completed' | 'error'>;
        durationMs: number;
      };
    }
  | {
      type: 'tool_approved';
      data: ToolEventData;
    }
  | {
      type: 'tool_denied';
      data: ToolEventData;
    }
  | {
      type: 'conversation_reset';
      data: Record<string, never>;
    }
  | {
      type: 'render_error';
      data: ToolEventData & {
        status: ToolCallStatus;
        error: unknown;
      };
    };
interface SharedOptions {
  transport: Transport;
  customInstructions?: string;
  maxSteps?: number;
  onEvent?: (event: AgentEvent) => void;
  initialConversation?: SavedConversation | string | null;
}
type WithExtraKeys<Context> = NoInfer<Context | (Context & Record<string, unknown>)>;
type ContextOption<Context> = undefined extends Context
  ? {
      context?: WithExtraKeys<Context>;
    }
  : {
      context: WithExtraKeys<Context>;
    };
interface OwnOptions<Context> extends SharedOptions {
  tools?: readonly ToolDefinition<Context>[];
  builtinToolMeta?: Readonly<Record<string, ToolPresentation>>;
  onMessagesChange?: (messages: ConversationMessage[]) => void;
  onStreamingChange?: (isStreaming: boolean) => void;
  beforeToolRuns?: () => void | Promise<void>;
}
type AgentOptions<Context = unknown> = OwnOptions<Context> & ContextOption<Context>;
interface AgentTool<Context = unknown, Args = PerTool, Result = PerTool, Parameters = ToolParameters>
  extends ToolDefinition<Context, Args, Result, Parameters>, ToolDisplayMeta<Args, Result> {}
declare function createToolHelper<Context = unknown>(): <Parameters extends ToolParameters, Result>(
  definition: AgentTool<Context, InferArgs<Parameters>, Result, Parameters>,
) => AgentTool<Context, InferArgs<Parameters>, KnownResult<Result>, Parameters>;
interface OwnProps<Context> extends SharedOptions {
  tools?: readonly AgentTool<Context>[];
  builtinToolMeta?: Readonly<Record<string, ToolDisplayMeta>>;
  card?: ComponentType<ToolCallCardProps>;
  theme?: AgentThemeConfig;
  children?: ReactNode;
}
type AgentProviderProps<Context = unknown> = OwnProps<Context> & ContextOption<Context>;
declare function AgentProvider<Context = unknown>(props: AgentProviderProps<Context>): ReactElement;
interface ToolCallViewProps extends Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  toolCall: ToolCallDisplay;
}
declare const ToolCallView: react.NamedExoticComponent<
  ToolCallViewProps & react.RefAttributes<HTMLDivElement>
>;
declare class Agent<Context = unknown> {
  #private;
  constructor(options: AgentOptions<Context>);
  readonly getMessages: () => ConversationMessage[];
  readonly getIsStreaming: () => boolean;
  readonly getThreadId: () => string | null;
  readonly getToolCall: (id: string) => ToolCallDisplay | undefined;
  readonly subscribe: (listener: () => void, toolCallId?: string) => () => void;
  readonly updateOptions: (options: Partial<AgentOptions<Context>>) => void;
  readonly sendMessage: (text: string) => Promise<void>;
  readonly approveToolCall: (id: string, options?: ApproveOptions) => void;
  readonly rejectToolCall: (id: string, options?: RejectOptions) => void;
  readonly cancelToolCall: (id: string) => void;
  readonly retryToolCall: (id: string) => void;
  readonly retryResponse: () => Promise<void>;
  readonly stopGeneration: () => void;
  readonly resetConversation: () => void;
  readonly exportConversation: () => SavedConversation;
  readonly importConversation: (saved: SavedConversation | string) => void;
}
type ActionName =
  | 'sendMessage'
  | 'approveToolCall'
  | 'rejectToolCall'
  | 'cancelToolCall'
  | 'retryToolCall'
  | 'retryResponse'
  | 'stopGeneration'
  | 'resetConversation'
  | 'exportConversation'
  | 'importConversation';
interface UseAgentChatResult extends Pick<Agent, ActionName> {
  messages: ConversationMessage[];
  isStreaming: boolean;
  threadId: string | null;
  inputValue: string;
  setInputValue: (value: string) => void;
}
declare function useAgentChat(): UseAgentChatResult;
interface UseToolCallResult {
  toolCall: ToolCallDisplay | undefined;
  meta: ToolDisplayMeta;
  actions: ToolCallActions;
}
declare function useToolCall(id: string): UseToolCallResult;
interface ToolCallGroupProps extends Omit<DivProps, 'children'> {
  toolCalls: readonly ToolCallDisplay[];
  children?: (toolCall: ToolCallDisplay) => ReactNode;
  open?: boolean;
  defaultOpen?: boolean;
  onOpenChange?: (open: boolean) => void;
  onApprove?: (id: string, options?: ApproveOptions) => void;
  onReject?: (id: string, options?: RejectOptions) => void;
}
declare const ToolCallGroup: react.NamedExoticComponent<
  ToolCallGroupProps & react.RefAttributes<HTMLDivElement>
>;
interface ToolCallAnnouncerProps {
  toolCalls: readonly ToolCallDisplay[];
}
declare function ToolCallAnnouncer({ toolCalls }: ToolCallAnnouncerProps): ReactElement;
type SampleFields = Partial<Omit<ToolCallDisplay, 'name' | 'status' | 'arguments' | 'input'>>;
interface ToolPreviewProps<Tool extends AgentTool<never> = AgentTool<never>> extends SampleFields {
  tool: Tool;
  status: ToolCallStatus;
  args: InferInput<Tool['parameters']>;
  result?: Awaited<ReturnType<Tool['execute']>>;
  open?: boolean;
  error?: string;
  inputErrors?: InputError[];
  canRetry?: boolean;
  progress?: ToolProgress;
  sources?: ToolCallSource[];
  denialReason?: string;
  durationMs?: number;
  startedAt?: number;
  runsOn?: 'browser' | 'server';
  displayName?: string;
  id?: string;
}
declare function ToolPreview<Tool extends AgentTool<never>>({
  tool,
  status,
  args,
  open,
  ...fields
}: ToolPreviewProps<Tool>): ReactElement;
type ToolStatesProps<Tool extends AgentTool<never> = AgentTool<never>> = Omit<
  ToolPreviewProps<Tool>,
  'status' | 'startedAt'
>;
declare function ToolStates<Tool extends AgentTool<never>>(props: ToolStatesProps<Tool>): ReactElement;
interface AgentChatBranding {
  title?: string;
  subtitle?: string;
  description?: string;
  examplePrompts?: readonly string[];
  inputPlaceholder?: string;
}
interface AgentChatProps extends Omit<ComponentPropsWithoutRef<'section'>, 'children'> {
  branding?: AgentChatBranding;
}
declare const AgentChat: react.ForwardRefExoticComponent<AgentChatProps & react.RefAttributes<HTMLElement>>;
declare namespace main {
  export {
    AgentChat,
    AgentChatBranding,
    AgentChatProps,
    AgentEvent,
    AgentProvider,
    AgentProviderProps,
    AgentThemeConfig,
    AgentTool,
    ApprovalBar,
    ApprovalBarProps,
    ApprovalOptions,
    ApproveOptions,
    ContentBlock,
    ConversationMessage,
    ErrorView,
    ErrorViewProps,
    ExactText,
    ExactTextProps,
    IconSlot,
    IconSlotProps,
    InputError,
    NoteView,
    NoteViewProps,
    ProgressView,
    ProgressViewProps,
    RejectOptions,
    SavedConversation,
    SourceList,
    SourceListProps,
    StatusBadge,
    StatusBadgeProps,
    StatusHeader,
    StatusHeaderProps,
    TOOL_CALL_STATUSES,
    ToolCallActions,
    ToolCallAnnouncer,
    ToolCallAnnouncerProps,
    ToolCallCard,
    ToolCallCardProps,
    ToolCallDisplay,
    ToolCallGroup,
    ToolCallGroupProps,
    ToolCallHandle,
    ToolCallSource,
    ToolCallStatus,
    ToolCallView,
    ToolCallViewProps,
    ToolCardBody,
    ToolCardBodyProps,
    ToolCardLabels,
    ToolCardRoot,
    ToolCardRootProps,
    ToolCardTheme,
    ToolCardThemeProps,
    ToolDisplayMeta,
    ToolPreview,
    ToolPreviewProps,
    ToolProgress,
    ToolRenderProps,
    ToolStates,
    ToolStatesProps,
    Transport,
    UseAgentChatResult,
    UseToolCallResult,
    ValueView,
    ValueViewProps,
    createToolHelper,
    useAgentChat,
    useLabels,
    useToolCall,
  };
}
declare namespace core {
  export {
    Agent,
    AgentEvent,
    AgentOptions,
    ApprovalOptions,
    ApproveOptions,
    ContentBlock,
    ConversationMessage,
    InputError,
    Json,
    JsonObject,
    JsonSchema,
    RejectOptions,
    SavedConversation,
    TOOL_CALL_STATUSES,
    ToolCallActions,
    ToolCallDisplay,
    ToolCallHandle,
    ToolCallSource,
    ToolCallStatus,
    ToolDefinition,
    ToolParameters,
    ToolProgress,
    Transport,
    TransportEvent,
    TransportMessage,
    TransportRequest,
    TransportToolCall,
    createToolHelper$1 as createToolHelper,
  };
}
interface HttpTransportOptions {
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>);
  body?: Record<string, unknown>;
  credentials?: RequestCredentials;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  idleTimeoutMs?: number;
}
interface AgUiTransportOptions extends HttpTransportOptions {
  url: string;
}
declare function agUiTransport(options: AgUiTransportOptions): Transport;
interface AiSdkTransportOptions extends HttpTransportOptions {
  api: string;
}
declare function aiSdkTransport(options: AiSdkTransportOptions): Transport;
interface ToolPart {
  type: `tool-${string}` | 'dynamic-tool';
  toolCallId: string;
  toolName?: string;
  title?: string;
  state:
    | 'input-streaming'
    | 'input-available'
    | 'approval-requested'
    | 'approval-responded'
    | 'output-available'
    | 'output-error'
    | 'output-denied';
  input?: unknown;
  rawInput?: unknown;
  output?: unknown;
  preliminary?: boolean;
  errorText?: string;
  providerExecuted?: boolean;
  approval?: {
    approved?: boolean;
    reason?: string;
    isAutomatic?: boolean;
  };
}
interface PartChat {
  status: 'submitted' | 'streaming' | 'ready' | 'error';
  messages: readonly {
    parts: readonly {
      type: string;
    }[];
  }[];
  browserTools?: readonly string[];
}
declare function toolCallFromUIPart(part: ToolPart, chat?: PartChat): ToolCallDisplay;
interface OpenAiTransportOptions extends HttpTransportOptions {
  baseUrl: string;
  model: string;
}
declare function openAiTransport(options: OpenAiTransportOptions): Transport;
interface ScriptedToolCall {
  name: string;
  input?: Record<string, unknown> | string;
  id?: string;
  server?: {
    result?: unknown;
    error?: string;
    sources?: ToolCallSource[];
    needsApproval?: boolean;
  };
}
type ScriptedResponse =
  | string
  | {
      text?: string;
      toolCalls?: readonly ScriptedToolCall[];
      error?: string;
    };
type Responder = (request: TransportRequest) => ScriptedResponse | Promise<ScriptedResponse>;
type Script = readonly (ScriptedResponse | Responder)[] | Responder;
interface ScriptedTransportOptions {
  delayMs?: number;
}
declare function scriptedTransport(script: Script, { delayMs }?: ScriptedTransportOptions): Transport;
declare namespace transports {
  export {
    AgUiTransportOptions,
    AiSdkTransportOptions,
    HttpTransportOptions,
    OpenAiTransportOptions,
    Script,
    ScriptedResponse,
    ScriptedToolCall,
    ScriptedTransportOptions,
    agUiTransport,
    aiSdkTransport,
    openAiTransport,
    scriptedTransport,
    toolCallFromUIPart,
  };
}
interface ListedTool {
  name: string;
  title?: string;
  description?: string;
  inputSchema: JsonSchema;
  outputSchema?: JsonSchema;
  annotations?: {
    title?: string;
    readOnlyHint?: boolean;
    destructiveHint?: boolean;
  };
  execution?: {
    taskSupport?: string;
  };
}
interface CallParams {
  name: string;
  arguments?: Record<string, unknown>;
}
interface CallOptions {
  signal?: AbortSignal;
  timeout?: number;
  resetTimeoutOnProgress?: boolean;
  onprogress?: (progress: { progress: number; total?: number; message?: string }) => void;
}
interface AnyClient {
  readonly transport?: unknown;
  getServerCapabilities?():
    | {
        tools?: unknown;
      }
    | undefined;
  listTools(
    params?: {
      cursor?: string;
    },
    options?: object,
  ): Promise<{
    tools: ListedTool[];
    nextCursor?: string;
  }>;
}
interface ClientV1 extends AnyClient {
  callTool(params: CallParams, resultSchema?: undefined, options?: CallOptions): Promise<object>;
}
interface ClientV2 extends AnyClient {
  getProtocolEra(): unknown;
  callTool(params: CallParams, options?: CallOptions): Promise<object>;
}
type McpClient = ClientV1 | ClientV2;
type When<Status, Wanted, Value> = Status extends Wanted ? Value : undefined;
type RenderProps<Status = ToolCallStatus> = Status extends unknown
  ? {
      status: Status;
      args: PerTool;
      toolCall: ToolCallDisplay;
      actions: ToolCallActions;
      result: When<Status, 'completed', PerTool>;
      error: When<Status, 'error', string>;
      onApprove: When<Status, 'approval_requested', () => void>;
      onReject: When<Status, 'approval_requested', () => void>;
    }
  : never;
interface McpToolOverride<Context = unknown> extends Partial<ToolDefinition<Context>> {
  icon?: object;
  render?: (props: RenderProps) => unknown;
  renderStreaming?: (props: { args: Record<string, unknown> }) => unknown;
}
type Overrides<Context> = Readonly<Record<string, McpToolOverride<Context>>>;
declare function mcpTools<Context = unknown>(
  client: McpClient,
  overrides?: Overrides<Context>,
  {
    prefix,
  }?: {
    prefix?: string;
  },
): Promise<ToolDefinition<Context>[]>;
declare namespace mcp {
  export { McpClient, McpToolOverride, mcpTools };
}
interface KnowledgeBaseDocument {
  title: string;
  url: string;
  content: string;
}
interface KnowledgeBase {
  search(query: string): Promise<readonly KnowledgeBaseDocument[]> | readonly KnowledgeBaseDocument[];
}
declare function createKnowledgeBase(documents: readonly KnowledgeBaseDocument[]): {
  search(query: string): Promise<KnowledgeBaseDocument[]>;
};
interface ChatHandlerOptions {
  model: LanguageModel;
  system?: string;
  tools?: ToolSet;
  knowledgeBase?: KnowledgeBase;
  authorize?: (request: Request) => boolean | Response | Promise<boolean | Response>;
  approvalSecret?: string;
  onError?: (error: unknown) => string | void;
}
declare function createChatHandler(options: ChatHandlerOptions): (request: Request) => Promise<Response>;
declare namespace server {
  export { ChatHandlerOptions, KnowledgeBase, KnowledgeBaseDocument, createChatHandler, createKnowledgeBase };
}
export {
  main as toolcards,
  core as toolcards_core,
  mcp as toolcards_mcp,
  server as toolcards_server,
  transports as toolcards_transports,
};
