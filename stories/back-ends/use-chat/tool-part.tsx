import type { UseChatHelpers } from '@ai-sdk/react';
import type { DynamicToolUIPart, ToolUIPart, UIMessage } from 'ai';
import { ToolCallView, type ToolDisplayMeta } from 'toolcards';
import { toolCallFromUIPart } from 'toolcards/transports';

type Props = { part: ToolUIPart | DynamicToolUIPart; chat: UseChatHelpers<UIMessage> };

const TOOLS: Record<string, ToolDisplayMeta> = {
  delete_invoice: { displayName: 'Delete invoice', tone: 'destructive' },
};

export function ToolPart({ part, chat }: Props) {
  const toolCall = toolCallFromUIPart(part, chat);
  const tool = TOOLS[toolCall.name];
  if (part.state !== 'approval-requested') return <ToolCallView toolCall={toolCall} tool={tool} />;
  const { id } = part.approval;
  return (
    <ToolCallView
      toolCall={toolCall}
      tool={tool}
      onApprove={() => chat.addToolApprovalResponse({ id, approved: true })}
      onReject={() => chat.addToolApprovalResponse({ id, approved: false })}
    />
  );
}
