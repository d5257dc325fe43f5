import { findNews } from '../cards/announcer/find-news';
import type { ChangeFeed } from '../cards/announcer/live-region';
import type { Agent } from '../core/agent';
import type { ToolCallDisplay } from '../core/call/display';
import type { ConversationMessage } from '../core/conversation/messages';
import { blocksOf, callsOfBlock } from './message-calls';

/** An agent's status changes. It skips unchanged snapshots by identity, so streamed text costs it next to nothing. */
export function createStatusFeed(agent: Pick<Agent, 'subscribe' | 'getMessages'>): ChangeFeed {
  return (report, forget) => {
    let before = agent.getMessages();
    return agent.subscribe(() => {
      const messages = agent.getMessages();
      const previous = before;
      before = messages;
      // Another first message means another conversation, whose calls are history.
      if (messages[0] !== previous[0]) return forget();
      messages.forEach((message, index) => {
        if (message !== previous[index])
          changedCalls(message, previous[index]).forEach((call) => report(call));
      });
    });
  };
}

function changedCalls(message: ConversationMessage, old: ConversationMessage | undefined): ToolCallDisplay[] {
  const oldBlocks = blocksOf(old);
  return blocksOf(message).flatMap((block, index) => {
    if (block === oldBlocks[index]) return [];
    const oldCalls = callsOfBlock(oldBlocks[index]);
    return callsOfBlock(block).flatMap((call, position) => findNews(call, oldCalls[position]));
  });
}
