'use client';

import { useContext, useState } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { useClientLayoutEffect } from '../../primitives/use-client-layout-effect';
import { CardHostContext, type CardHost } from '../card-host';

/** The ids of the waiting calls that one press may decide. */
export interface Coverage {
  waiting: string[];
  allow: string[];
  deny: string[];
  /** Those that Allow all leaves. */
  singly: string[];
}

const NOTHING: Coverage = { waiting: [], allow: [], deny: [], singly: [] };

const BEING_DECIDED = '.tc-approval-actions [aria-disabled="true"]';
const NEEDS_OWN_PRESS = [
  '[data-tone="destructive"]',
  '.tc-card[data-state="closed"]',
  '[data-editing]',
  // A custom card's form: what is entered there would be on screen, but not in what runs.
  ':is(input, textarea, select, [contenteditable]):not(.tc-approval *)',
].join();
const WATCHED = ['data-tone', 'data-state', 'data-editing', 'aria-disabled'];

/** Reads the page, since a card may be anyone's and keeps its own state. `list` has one row for each of `calls`. */
export function readCoverage(list: Element, calls: readonly ToolCallDisplay[], host: CardHost): Coverage {
  const coverage: Coverage = { waiting: [], allow: [], deny: [], singly: [] };
  calls.forEach((call, index) => {
    const row = list.children[index];
    if (call.status !== 'approval_requested' || !row?.textContent) return;
    coverage.waiting.push(call.id);
    if (row.querySelector(BEING_DECIDED)) return;
    const handlers = host.getHandlers(call.id);
    const singly = host.getMeta(call).tone === 'destructive' || row.querySelector(NEEDS_OWN_PRESS);
    if (handlers?.onApprove) coverage[singly ? 'singly' : 'allow'].push(call.id);
    if (handlers?.onReject) coverage.deny.push(call.id);
  });
  return coverage;
}

/** The coverage of the rows in `list`, kept up to date as cards are folded or edited. */
export function useCoverage(list: Element | null, calls: readonly ToolCallDisplay[]): Coverage {
  const host = useContext(CardHostContext);
  const [coverage, setCoverage] = useState(NOTHING);
  useClientLayoutEffect(() => {
    if (!list) return;
    const update = (): void => {
      const next = readCoverage(list, calls, host);
      setCoverage((before) => (JSON.stringify(before) === JSON.stringify(next) ? before : next));
    };
    const observer = new MutationObserver(update);
    observer.observe(list, { subtree: true, childList: true, attributeFilter: WATCHED });
    const unsubscribe = host.subscribeToMeta(update);
    update();
    return () => {
      observer.disconnect();
      unsubscribe();
    };
  }, [list, calls, host]);
  return coverage;
}
