'use client';

import { createContext, useEffect, useInsertionEffect, useState, type Context } from 'react';
import type { Agent } from '../../core/agent';
import { createThreadLink, type ThreadLink } from './thread-link';
import type { ThreadStore } from './thread-store';

/** Empty below a provider that has no `threads`. */
export const ThreadLinkContext: Context<ThreadLink | undefined> = /* @__PURE__ */ createContext<
  ThreadLink | undefined
>(undefined);

const METHODS = ['list', 'load', 'save', 'remove'] as const;

/** Ties `agent` to `store` for as long as there is one. The store may be a new object on every render. */
export function useThreadLink(
  agent: Agent,
  store: ThreadStore | undefined,
  hasInitial: boolean,
): ThreadLink | undefined {
  const missing = store && METHODS.find((method) => typeof store[method] !== 'function');
  if (missing)
    throw new Error(`\`threads\` has no \`${missing}\`. Pass a store, such as indexedDbThreads('app').`);

  const create = (): ThreadLink | undefined =>
    store ? createThreadLink(agent, store, hasInitial) : undefined;
  const [link, setLink] = useState(create);
  if (Boolean(store) !== Boolean(link)) setLink(create());

  // These run before any effect of a child, which may already allow a call.
  useInsertionEffect(() => void (store && link?.setStore(store)));
  useInsertionEffect(() => link?.guard(), [link]);
  useEffect(() => link?.mount(), [link]);
  return link;
}
