import type { Agent } from '../core/agent';
import type { Composer } from './composer';

type Getter = Extract<keyof Agent, `get${string}`>;

/** Every method of `Agent` that acts on the conversation. One that is added there must be added below. */
export type ChatActions = Omit<Agent, Getter | 'subscribe' | 'updateOptions'>;

/** The agent's actions as the provider hands them out, through `useAgentChat` and to the cards. */
export function createChatActions(
  agent: Agent,
  composer: Composer,
  decidedInBulk: ReadonlySet<string>,
): ChatActions {
  // An app's handler may stand between Allow all and the agent, so `via` cannot travel as an argument.
  const withVia = <Options>(id: string, options: Options): Options =>
    decidedInBulk.has(id) ? { via: 'bulk', ...options } : options;
  return {
    sendMessage: composer.send,
    approveToolCall: (id, options) => agent.approveToolCall(id, withVia(id, options)),
    rejectToolCall: (id, options) => agent.rejectToolCall(id, withVia(id, options)),
    answerToolCall: agent.answerToolCall,
    cancelToolCall: agent.cancelToolCall,
    retryToolCall: agent.retryToolCall,
    retryResponse: agent.retryResponse,
    stopGeneration: agent.stopGeneration,
    resetConversation: agent.resetConversation,
    exportConversation: agent.exportConversation,
    importConversation: agent.importConversation,
  };
}
