'use client';

import { memo, type ReactElement } from 'react';
import { ToolCallGroup, type ToolCallGroupProps } from '../../cards/group/tool-call-group';
import type { ContentBlock, ConversationMessage } from '../../core/conversation/messages';
import { sameItems } from '../../core/conversation/snapshots';
import { MarkdownView } from '../../views/markdown-view/markdown-view';
import { useLabels } from '../../theme/labels/use-labels';

/** Drops blank text, and joins the calls of steps that then follow one another. */
function joinSteps(blocks: readonly ContentBlock[]): ContentBlock[] {
  const joined: ContentBlock[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    if (block.type === 'text') {
      if (block.content.trim() !== '') joined.push(block);
    } else if (last?.type === 'tool_calls') {
      last.toolCalls.push(...block.toolCalls);
    } else {
      joined.push({ ...block, toolCalls: [...block.toolCalls] });
    }
  }
  return joined;
}

/** Joining makes a new list on every token, so the group renders only when a call in it has changed. */
const JoinedSteps = /* @__PURE__ */ memo(
  function JoinedSteps({ toolCalls }: Pick<ToolCallGroupProps, 'toolCalls'>): ReactElement {
    return <ToolCallGroup toolCalls={toolCalls} />;
  },
  (before, after) => sameItems(before.toolCalls, after.toolCalls),
);

/** A person's message as plain text, or a turn of the model's as Markdown and cards. */
export const AgentMessageBubble = /* @__PURE__ */ memo(function AgentMessageBubble({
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
      {joinSteps(message.blocks).map((block, index) =>
        block.type === 'text' ? (
          <MarkdownView key={index} text={block.content} />
        ) : (
          <JoinedSteps key={`calls:${block.toolCalls[0]?.id}`} toolCalls={block.toolCalls} />
        ),
      )}
    </article>
  );
});
