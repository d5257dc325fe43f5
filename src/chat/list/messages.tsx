'use client';

import { memo, type ReactElement } from 'react';
import type { CardHost } from '../../cards/card-host';
import { wasStopped } from '../../core/agent';
import type { ToolCallDisplay } from '../../core/call/display';
import { isHidden } from '../../core/call/hiding';
import { isFinal } from '../../core/call/status';
import type { ConversationMessage } from '../../core/conversation/messages';
import { IconLoader2 } from '../../primitives/icons';
import { useLabels } from '../../theme/labels/use-labels';
import type { ChatMessageProps } from '../components';
import { AgentMessageBubble } from '../message/agent-message-bubble';
import { arrangeParts, partsOf } from '../message/arrange-parts';
import { StoppedNote } from '../message/stopped-note';
import { useSlots } from '../slots';
import { useAgentState, useBinding } from '../use-binding';

/** Whether a turn under way has nothing else to show for it: no text or reasoning arriving, and no open card. */
function awaitsModel(last: ConversationMessage | undefined, host: CardHost): boolean {
  if (last?.role !== 'assistant') return true;
  const { rows } = arrangeParts(partsOf(last));
  const hasOpenCard = (call: ToolCallDisplay): boolean =>
    !isFinal(call.status) && !isHidden(call, host.getMeta(call).display, () => false);
  if (rows.some(({ piece }) => piece?.type === 'tool_calls' && piece.toolCalls.some(hasOpenCard)))
    return false;
  const end = rows.at(-1);
  if (!end) return true;
  return end.piece ? end.piece.type !== 'text' : end.thoughts.at(-1)?.durationMs !== undefined;
}

const Row = /* @__PURE__ */ memo(function Row(props: ChatMessageProps): ReactElement {
  const { Message = AgentMessageBubble } = useSlots();
  return <Message {...props} />;
});

export const Messages = /* @__PURE__ */ memo(function Messages(): ReactElement {
  const labels = useLabels();
  const messages = useAgentState((agent) => agent.getMessages());
  const isStreaming = useAgentState((agent) => agent.getIsStreaming());
  const isStopped = useAgentState(wasStopped);
  const { agent, cardHost } = useBinding();
  const last = messages.at(-1);
  const underWay = isStreaming && last?.role === 'assistant' ? last : undefined;

  return (
    <>
      {messages.map((message) => (
        <Row key={message.id} message={message} isStreaming={message === underWay} />
      ))}
      {isStopped && last?.role === 'user' && <StoppedNote onContinue={() => void agent.retryResponse()} />}
      {isStreaming && awaitsModel(last, cardHost) && (
        <div className="tc-badge tc-chat-working" data-status="executing">
          <IconLoader2 className="tc-glyph" />
          <span>{labels.working}</span>
        </div>
      )}
    </>
  );
});
