import type { ToolCallDisplay } from '../core/call/display';
import type { ContentBlock, ConversationMessage } from '../core/conversation/messages';

export function blocksOf(message: ConversationMessage | undefined): ContentBlock[] {
  return message?.role === 'assistant' ? message.blocks : [];
}

export function callsOfBlock(block: ContentBlock | undefined): ToolCallDisplay[] {
  return block?.type === 'tool_calls' ? block.toolCalls : [];
}

export function callsOfMessage(message: ConversationMessage | undefined): ToolCallDisplay[] {
  return blocksOf(message).flatMap(callsOfBlock);
}
