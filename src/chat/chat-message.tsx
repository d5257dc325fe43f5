'use client';

import { memo, type ReactElement } from 'react';
import { ToolCallGroup } from '../cards/group/tool-call-group';
import type { ConversationMessage } from '../core/conversation/messages';
import { Markdown } from './markdown/markdown';
import { useLabels } from '../theme/labels/use-labels';

/** A person's message as plain text, or a turn of the model's as Markdown and cards. */
export const ChatMessage = /* @__PURE__ */ memo(function ChatMessage({
  message,
}: {
  message: ConversationMessage;
}): ReactElement {
  const labels = useLabels();
  if (message.role === 'user') {
    return (
      <article className="tc-chat-message" data-role="user" aria-label={labels.userMessage}>
        <div dir="auto">{message.content}</div>
      </article>
    );
  }
  return (
    <article className="tc-chat-message" data-role="assistant" aria-label={labels.assistantMessage}>
      {message.blocks.map((block, index) =>
        block.type === 'text' ? (
          block.content.trim() !== '' && <Markdown key={index} text={block.content} />
        ) : (
          <ToolCallGroup key={`calls:${block.toolCalls[0]?.id}`} toolCalls={block.toolCalls} />
        ),
      )}
    </article>
  );
});
