'use client';

import { useMemo, useRef } from 'react';
import type { ToolCallHandlers } from '../cards/handlers';
import type { ApproveOptions, RejectOptions } from '../core/call/display';
import { withoutCount } from '../core/repeated-ids';
import { routeMetadata } from '../core/route-metadata';
import { useClientLayoutEffect } from '../primitives/use-client-layout-effect';

/** What the AI SDK's `useChat` returns, as far as the handlers need it. */
export interface ApprovalChat<Message extends { parts: readonly object[] }> {
  status: 'submitted' | 'streaming' | 'ready' | 'error';
  error?: Error | undefined;
  messages: readonly Message[];
  setMessages: (change: (messages: Message[]) => Message[]) => void;
  addToolApprovalResponse: (response: { id: string; approved: boolean; reason?: string }) => unknown;
}

interface Part {
  toolCallId?: string;
  state?: string;
  approval?: { id: string; approved?: boolean };
}

/** Only the latest message can be answered. */
function latestParts(messages: readonly { parts: readonly object[] }[]): readonly Part[] {
  return messages.at(-1)?.parts ?? [];
}

/**
 * Allow and Deny for `ToolCardProvider`, under the AI SDK's `useChat`. Once a request has failed or was stopped,
 * it closes the approvals that the request carried, because the SDK would send them again.
 *
 * @example
 * <ToolCardProvider tools={tools} {...useChatHandlers(chat)}>
 */
export function useChatHandlers<Message extends { parts: readonly object[] }>(
  chat: ApprovalChat<Message>,
): Required<Pick<ToolCallHandlers, 'onApprove' | 'onReject'>> {
  const latest = useRef(chat);
  /** The approvals that the current response asked for. Its own request cannot have carried them. */
  const askedSince = useRef(new Set<string | undefined>());

  useClientLayoutEffect(() => {
    const before = latest.current;
    latest.current = chat;
    const { status, error, messages } = chat;
    const asked = askedSince.current;
    if (status === 'submitted') asked.clear();
    for (const { state, approval } of status === 'streaming' ? latestParts(messages) : [])
      if (state === 'approval-requested') asked.add(approval?.id);

    const wasBusy = before.status === 'submitted' || before.status === 'streaming';
    const hasFailed =
      status === 'error' && (before === chat || before.status !== status || before.error !== error);
    if (!hasFailed && !(wasBusy && status === 'ready')) return;
    const sent = new Set(
      latestParts(messages)
        .filter(({ state, approval }) => state === 'approval-responded' && !asked.has(approval?.id))
        .map(({ approval }) => approval?.id),
    );
    asked.clear();
    if (sent.size > 0) chat.setMessages((all) => all.map((message) => closeApprovals(message, sent)));
  });

  return useMemo(() => {
    function decide(id: string, approved: boolean, reason?: string): void {
      const { messages, addToolApprovalResponse } = latest.current;
      const [part, other] = latestParts(messages).filter(
        ({ state, toolCallId }) => state === 'approval-requested' && toolCallId === withoutCount(id),
      );
      if (other) throw new Error(`Two calls with the id "${id}" wait for approval, so neither was decided.`);
      if (part?.approval) addToolApprovalResponse({ id: part.approval.id, approved, reason });
    }
    return {
      // A card offers Edit and "Don't ask again" only to a handler that declares a second parameter.
      onApprove(id: string, ...[options]: [ApproveOptions?]) {
        if (options?.input !== undefined)
          throw new TypeError('useChat cannot send edited arguments, so the call was not allowed.');
        decide(id, true);
      },
      onReject: (id: string, options?: RejectOptions) => decide(id, false, options?.reason),
    };
  }, []);
}

function closeApprovals<Message extends { parts: readonly Part[] }>(
  message: Message,
  sent: ReadonlySet<string | undefined>,
): Message {
  const isSent = ({ state, approval }: Part): boolean =>
    state === 'approval-responded' && sent.has(approval?.id);
  if (!message.parts.some(isSent)) return message;
  const cutOff = {
    state: 'output-error',
    // Only the model reads this. The card says the same in its own labels.
    errorText: 'The tool call was cut off after it was allowed. It may have taken effect.',
    resultProviderMetadata: routeMetadata({ isCutOff: true }),
  };
  const parts = message.parts.map((part) =>
    isSent(part) ? { ...part, ...(part.approval?.approved ? cutOff : { state: 'output-denied' }) } : part,
  );
  return { ...message, parts };
}
