export { Agent, type SendOptions } from './agent';
export { askUserTool } from './ask-user-tool';
export type { AgentOptions } from './agent-options';
export type { AttachmentOptions } from './attachments';
export type { AgentEvent } from './events';
export type { Json, JsonObject } from './values/json';
export type {
  ApproveOptions,
  InputError,
  RejectOptions,
  ToolCallActions,
  ToolCallDisplay,
  ToolCallSource,
  ToolProgress,
  ToolQuestion,
} from './call/display';
export type { ContentBlock, ConversationMessage, MessagePart } from './conversation/messages';
export type { SavedConversation } from './saved/format';
export { TOOL_CALL_STATUSES, type ToolCallStatus } from './call/status';
export {
  createToolHelper,
  type ApprovalOptions,
  type JsonSchema,
  type ToolCallHandle,
  type ToolDefinition,
  type ToolParameters,
  type ToolRunHandle,
} from './tool';
export type {
  Transport,
  TransportEvent,
  TransportMessage,
  TransportRequest,
  TransportToolCall,
} from './transport';
