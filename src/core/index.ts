export { Agent } from './agent';
export { askUserTool } from './ask-user-tool';
export { TOOL_CALL_STATUSES } from './call/status';
export type * from './public-types';
export { RefusedRequestError } from './refusal';
export { createToolHelper } from './tool';
