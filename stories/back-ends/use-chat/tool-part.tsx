import type { UseChatHelpers } from '@ai-sdk/react';
import type { DynamicToolUIPart, ToolUIPart, UIMessage } from 'ai';
import { ToolCallCard } from 'toolcards';
import { toolCallFromUIPart } from 'toolcards/transports';

type Props = { part: ToolUIPart | DynamicToolUIPart; chat: UseChatHelpers<UIMessage> };

export function ToolPart({ part, chat }: Props) {
  const toolCall = toolCallFromUIPart(part, chat);
  if (part.state !== 'approval-requested') return <ToolCallCard toolCall={toolCall} />;
  const { id } = part.approval;
  return (
    <ToolCallCard
      toolCall={toolCall}
      onApprove={() => chat.addToolApprovalResponse({ id, approved: true })}
      onReject={() => chat.addToolApprovalResponse({ id, approved: false })}
    />
  );
}
