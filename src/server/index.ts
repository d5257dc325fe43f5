export type { ChatApprovalOptions } from './approval-options';
export { createChatHandler, type ChatHandlerOptions } from './chat-handler';
export {
  createKnowledgeBase,
  type KnowledgeBase,
  type KnowledgeBaseDocument,
} from './knowledge-base/knowledge-base';
