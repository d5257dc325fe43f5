'use client';

import { useContext, useSyncExternalStore } from 'react';
import type { ToolCallDisplay } from '../core/call/display';
import { findReplaced, isHidden } from '../core/call/hiding';
import { CardHostContext, NO_HOST } from './card-host';
import type { ToolDisplayMeta } from './tool-meta';

/** For each call, whether its tool's `display` hides it. `displays` is in the order of `calls`. */
export function useHiddenCalls(
  calls: readonly ToolCallDisplay[],
  displays: readonly ToolDisplayMeta['display'][],
): boolean[] {
  const { replacedCalls } = useContext(CardHostContext);
  // Only `'latest'` depends on other calls, so no other card listens to the whole conversation.
  const hasLatest = displays.includes('latest');
  const subscribe = (hasLatest && replacedCalls?.subscribe) || NO_HOST.subscribeToMeta;
  const replacedHere = hasLatest ? findReplaced(calls) : undefined;
  const isReplaced = (id: string): boolean => Boolean(replacedHere?.has(id) || replacedCalls?.has(id));
  const read = (): string =>
    JSON.stringify(calls.map((call, index) => isHidden(call, displays[index], () => isReplaced(call.id))));
  return JSON.parse(useSyncExternalStore(subscribe, read, read)) as boolean[];
}
