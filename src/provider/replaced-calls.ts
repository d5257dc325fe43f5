import type { CardHost } from '../cards/card-host';
import type { Agent } from '../core/agent';
import { findReplaced } from '../core/call/hiding';
import type { ConversationMessage } from '../core/conversation/messages';

/** Goes through the conversation at most once for each change, and only when a card asks. */
export function watchReplacedCalls(agent: Agent): CardHost['replacedCalls'] {
  let known: { messages: readonly ConversationMessage[]; ids: ReadonlySet<string> } | undefined;
  return {
    subscribe: agent.subscribe,
    has(id) {
      const messages = agent.getMessages();
      if (known?.messages !== messages) {
        const calls = messages
          .flatMap((message) => (message.role === 'assistant' ? message.blocks : []))
          .flatMap((block) => (block.type === 'tool_calls' ? block.toolCalls : []));
        known = { messages, ids: findReplaced(calls) };
      }
      return known.ids.has(id);
    },
  };
}
