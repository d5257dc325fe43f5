'use client';

import { useContext, useSyncExternalStore } from 'react';
import { BindingContext } from '../../provider/binding';

interface Standing {
  isUnderWay: boolean;
  /** Asks the model again. Only the last message of a conversation at rest has it. */
  goOn?: () => void;
}

const neverChanges = () => (): void => {};

/** Where a message stands in the provider's conversation. One from elsewhere is history. */
export function useStanding(id: string): Standing {
  const agent = useContext(BindingContext)?.agent;
  const read = (): 'earlier' | 'underWay' | 'last' => {
    if (!agent || agent.getMessages().at(-1)?.id !== id) return 'earlier';
    return agent.getIsStreaming() ? 'underWay' : 'last';
  };
  const standing = useSyncExternalStore(agent?.subscribe ?? neverChanges, read, read);
  return {
    isUnderWay: standing === 'underWay',
    goOn: standing === 'last' ? () => void agent?.retryResponse() : undefined,
  };
}
