'use client';

import { createContext, useInsertionEffect, type Context, type ReactElement, type ReactNode } from 'react';
import { CHAT_LABELS } from '../../theme/labels/chat';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import type { ThreadLink } from './thread-link';

/** Empty below a provider that has no `threads`. */
export const ThreadLinkContext: Context<ThreadLink | undefined> = /* @__PURE__ */ createContext<
  ThreadLink | undefined
>(undefined);

/** Hands the link down, and gives it the one label that ends up in the store. */
export function ThreadScope({
  link,
  children,
}: {
  link: ThreadLink | undefined;
  children: ReactNode;
}): ReactElement {
  const { copyOfThread } = useLabelsOf(CHAT_LABELS);
  useInsertionEffect(() => void link?.setCopyLabel(copyOfThread), [link, copyOfThread]);
  return <ThreadLinkContext.Provider value={link}>{children}</ThreadLinkContext.Provider>;
}
