export { Agent } from './agent';
export type { AgentEvent, AgentOptions } from './agent-options';
export type { Json, JsonObject } from './json';
export type {
  ApproveOptions,
  ContentBlock,
  ConversationMessage,
  InputError,
  RejectOptions,
  ToolCallActions,
  ToolCallDisplay,
  ToolCallSource,
  ToolProgress,
} from './messages';
export type { SavedConversation } from './saved/format';
export { TOOL_CALL_STATUSES, type ToolCallStatus } from './status';
export {
  createToolHelper,
  type ApprovalOptions,
  type JsonSchema,
  type ToolCallHandle,
  type ToolDefinition,
  type ToolParameters,
} from './tool';
export type {
  Transport,
  TransportEvent,
  TransportMessage,
  TransportRequest,
  TransportToolCall,
} from './transport';
