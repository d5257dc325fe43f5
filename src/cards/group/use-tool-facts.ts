'use client';

import { useContext, useSyncExternalStore } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { CardHostContext } from '../card-host';
import type { ToolDisplayMeta } from '../tool-meta';

/** What a group needs to know of a call's tool. */
export interface ToolFacts {
  title: string;
  display: ToolDisplayMeta['display'];
  hasRenderer: boolean;
}

/** The facts for each call, in order. The caller renders again only when one of them changes. */
export function useToolFacts(calls: readonly ToolCallDisplay[]): ToolFacts[] {
  const { getMeta, subscribeToMeta } = useContext(CardHostContext);
  const factsOf = (call: ToolCallDisplay): ToolFacts => {
    const { displayName, display, render, renderStreaming, renderResult } = getMeta(call);
    const title = displayName || call.displayName || call.name;
    return { title, display, hasRenderer: Boolean(render ?? renderStreaming ?? renderResult) };
  };
  const read = (): string => JSON.stringify(calls.map(factsOf));
  return JSON.parse(useSyncExternalStore(subscribeToMeta, read, read)) as ToolFacts[];
}
