'use client';

import { useCallback, useContext, useSyncExternalStore } from 'react';
import type { Agent } from '../../core/agent';
import { Notifier } from '../../core/run/notifier';
import { BindingContext } from '../../provider/binding';

interface Standing {
  isUnderWay: boolean;
  /** Asks the model again. Only the last message of a conversation at rest has it. */
  goOn?: () => void;
}

const notifiers = /* @__PURE__ */ new WeakMap<Agent, Notifier>();

/**
 * Has a message's id as its topic. Only the last message and the one that was last hear of a change, so a
 * streamed piece costs nothing for all the others. It listens for as long as its agent lives.
 */
function notifierOf(agent: Agent): Notifier {
  const known = notifiers.get(agent);
  if (known) return known;
  const notifier = new Notifier();
  notifiers.set(agent, notifier);
  let before = agent.getMessages();
  agent.subscribe(() => {
    const now = agent.getMessages();
    // A render may have seen any of the messages that were added since as the last one.
    for (const message of [before.at(-1), ...now.slice(before.length), now.at(-1)])
      notifier.mark(message?.id);
    before = now;
    notifier.flush();
  });
  return notifier;
}

/** Where a message stands in the provider's conversation. One from elsewhere is history. */
export function useStanding(id: string): Standing {
  const { agent, actions } = useContext(BindingContext) ?? {};
  const read = (): 'earlier' | 'underWay' | 'last' => {
    if (!agent || agent.getMessages().at(-1)?.id !== id) return 'earlier';
    return agent.getIsStreaming() ? 'underWay' : 'last';
  };
  const subscribe = useCallback(
    (listener: () => void) => (agent ? notifierOf(agent).subscribe(listener, id) : () => {}),
    [agent, id],
  );
  const standing = useSyncExternalStore(subscribe, read, read);
  return {
    isUnderWay: standing === 'underWay',
    goOn: standing === 'last' ? () => void actions?.retryResponse() : undefined,
  };
}
