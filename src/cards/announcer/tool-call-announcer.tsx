'use client';

import { useCallback, useEffect, useRef, type ReactElement } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { isFinal } from '../../core/call/status';
import { LiveRegion, type ChangeFeed } from './live-region';

export interface ToolCallAnnouncerProps {
  /** Every call on the page. Those present at first, and those that arrive already ended, are history. */
  toolCalls: readonly ToolCallDisplay[];
}

/** Tells screen readers of status changes, for cards used without a provider. Render one per conversation. */
export function ToolCallAnnouncer({ toolCalls }: ToolCallAnnouncerProps): ReactElement {
  const report = useRef<(call: ToolCallDisplay) => void>(undefined);
  const previous = useRef(toolCalls);
  const feed = useCallback<ChangeFeed>((listener) => {
    report.current = listener;
    return () => (report.current = undefined);
  }, []);

  useEffect(() => {
    const before = new Map(previous.current.map((call) => [call.id, call.status]));
    previous.current = toolCalls;
    for (const call of toolCalls) {
      const isNews = before.has(call.id) ? before.get(call.id) !== call.status : !isFinal(call.status);
      if (isNews) report.current?.(call);
    }
  }, [toolCalls]);

  return <LiveRegion feed={feed} />;
}
