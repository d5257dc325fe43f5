export type { ChatApprovalOptions } from './approval-options';
export { createChatHandler, type ChatHandlerOptions } from './chat-handler';
export {
  createKnowledgeBase,
  type KnowledgeBase,
  type KnowledgeBaseDocument,
} from './knowledge-base/knowledge-base';
export type { ServerToolReports } from './server-tool/run-with-reports';
export {
  serverTool,
  type SdkTool,
  type ServerToolOptions,
  type ServerToolRun,
} from './server-tool/server-tool';
export type { ServerToolQuestion } from './consent/terms';
