import type { UseChatHelpers } from '@ai-sdk/react';
import type * as ai6 from 'ai';
import type * as ai7 from 'ai7';
import type { ToolCallDisplay } from 'toolcards';
import { toolCallFromUIPart } from 'toolcards/transports';
import { expectTypeOf, test } from 'vitest';

type Tools = { weather: { input: { city: string }; output: number } };
type Message = ai6.UIMessage<unknown, ai6.UIDataTypes, Tools>;

declare const chat: UseChatHelpers<Message>;
declare const chat7: ai7.AbstractChat<ai7.UIMessage>;
declare const part: ai6.ToolUIPart | ai6.ToolUIPart<Tools> | ai6.DynamicToolUIPart;
declare const part7: ai7.ToolUIPart | ai7.ToolUIPart<Tools> | ai7.DynamicToolUIPart;
declare const text: ai6.TextUIPart;

test('it takes the tool parts and chats of both versions, and no other part', () => {
  expectTypeOf(toolCallFromUIPart(part, chat)).toEqualTypeOf<ToolCallDisplay>();
  expectTypeOf(toolCallFromUIPart(part7, chat7)).toEqualTypeOf<ToolCallDisplay>();
  toolCallFromUIPart(part, { ...chat, browserTools: ['weather'] });
  // @ts-expect-error A text part is no call.
  toolCallFromUIPart(text);
});
