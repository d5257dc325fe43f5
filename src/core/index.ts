export { Agent } from './agent';
export { askUserTool } from './ask-user-tool';
export { TOOL_CALL_STATUSES } from './call/status';
export { redactMessages, type SensitiveKeys } from './conversation/redact';
export type * from './public-types';
export { RefusedRequestError } from './refusal';
export { createToolHelper } from './tool';
