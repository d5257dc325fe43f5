import { MessagePrimitive, ThreadPrimitive } from '@assistant-ui/react';
import type { ReactElement } from 'react';
import type { Contender } from '../contender';
import { chatWith } from './assistant-ui/runtime';
import { Thread } from './assistant-ui/thread';
import { ToolCard } from './assistant-ui/tool-card';
import { FRAME_PARTS } from './floor-card';

const PARTS = { Text: ({ text }: { text: string }) => <p>{text}</p>, tools: { Fallback: ToolCard } };

function Message(): ReactElement {
  return (
    <MessagePrimitive.Root className="message">
      <MessagePrimitive.Parts components={PARTS} />
    </MessagePrimitive.Root>
  );
}

export const contender: Contender = {
  createWholeChat: chatWith(<Thread />),
  createCardList: chatWith(
    <div className="log">
      <ThreadPrimitive.Messages>{() => <Message />}</ThreadPrimitive.Messages>
    </div>,
  ),
  ...FRAME_PARTS,
  group: '.aui-calls',
};
