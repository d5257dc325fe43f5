'use client';

import { memo, type ReactElement } from 'react';
import type { CardHost } from '../../cards/card-host';
import type { ToolCallDisplay } from '../../core/call/display';
import { isHidden } from '../../core/call/hiding';
import type { ConversationMessage } from '../../core/conversation/messages';
import { isFinal } from '../../core/call/status';
import { IconLoader2 } from '../../primitives/icons';
import { useLabels } from '../../theme/labels/use-labels';
import { AgentMessageBubble } from '../message/agent-message-bubble';
import { RequestError } from '../message/request-error';
import { useAgentState, useBinding } from '../use-binding';

/** Whether a turn under way has nothing else to show for it: no text arriving, and no open card. */
function awaitsModel(last: ConversationMessage | undefined, host: CardHost): boolean {
  if (last?.role !== 'assistant') return true;
  const block = last.blocks.findLast((each) => each.type !== 'text' || each.content.trim());
  const hasOpenCard = (call: ToolCallDisplay): boolean =>
    !isFinal(call.status) && !isHidden(call, host.getMeta(call).display, () => false);
  const hasOpenCall = last.blocks.some(
    (each) => each.type === 'tool_calls' && each.toolCalls.some(hasOpenCard),
  );
  return block?.type !== 'text' && !hasOpenCall;
}

export const Messages = /* @__PURE__ */ memo(function Messages(): ReactElement {
  const labels = useLabels();
  const messages = useAgentState((agent) => agent.getMessages());
  const isStreaming = useAgentState((agent) => agent.getIsStreaming());
  const { cardHost } = useBinding();
  const last = messages.at(-1);

  return (
    <>
      {messages.map((message) =>
        message.role === 'assistant' && message.isError ? (
          <RequestError key={message.id} error={message.content} canRetry={message === last} />
        ) : (
          <AgentMessageBubble key={message.id} message={message} />
        ),
      )}
      {isStreaming && awaitsModel(last, cardHost) && (
        <div className="tc-badge tc-chat-working" data-status="executing">
          <IconLoader2 className="tc-glyph" />
          <span>{labels.working}</span>
        </div>
      )}
    </>
  );
});
