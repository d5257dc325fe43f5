import type { ToolCallDisplay } from '../call/display';

export type ContentBlock =
  | { type: 'text'; content: string }
  | { type: 'tool_calls'; toolCalls: ToolCallDisplay[] };

export type ConversationMessage =
  | { id: string; role: 'user'; content: string }
  | { id: string; role: 'assistant'; content: string; blocks: ContentBlock[]; isError?: boolean };
