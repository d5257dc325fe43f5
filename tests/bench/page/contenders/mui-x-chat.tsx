import { ChatBox, chatMessageListClasses } from '@mui/x-chat';
import { useChat, type ChatAdapter, type ChatMessage, type ChatMessageChunk } from '@mui/x-chat/headless';
import { useEffect } from 'react';
import { TOOL, type Contender, type CreateChat, type PastTurn } from '../contender';
import type { Model, ModelEvent } from '../model';

const conversationId = 'thread';

function adapterOf(model: Model): ChatAdapter {
  return {
    async sendMessage() {
      const messageId = crypto.randomUUID();
      let json = '';
      let hasText = false;
      function chunksOf(event: ModelEvent): ChatMessageChunk[] {
        if (event.type === 'text') {
          const start: ChatMessageChunk[] = hasText ? [] : [{ type: 'text-start', id: 'text' }];
          hasText = true;
          return [...start, { type: 'text-delta', id: 'text', delta: event.delta }];
        }
        const toolCallId = event.id;
        switch (event.type) {
          case 'call':
            json = '';
            return [{ type: 'tool-input-start', toolCallId, toolName: TOOL }];
          case 'arguments':
            json += event.delta;
            return [{ type: 'tool-input-delta', toolCallId, inputTextDelta: event.delta }];
          case 'run':
            return [{ type: 'tool-input-available', toolCallId, toolName: TOOL, input: JSON.parse(json) }];
          case 'result':
            return [{ type: 'tool-output-available', toolCallId, output: event.result }];
        }
      }
      return model.respond().pipeThrough(
        new TransformStream<ModelEvent, ChatMessageChunk>({
          start: (stream) => stream.enqueue({ type: 'start', messageId }),
          transform: (event, stream) => chunksOf(event).forEach((chunk) => stream.enqueue(chunk)),
          flush: (stream) => stream.enqueue({ type: 'finish', messageId }),
        }),
      );
    },
  };
}

function messagesOf({ id, question, calls, answer }: PastTurn): ChatMessage[] {
  const shared = { conversationId, status: 'sent' } as const;
  return [
    { ...shared, id: `${id}-user`, role: 'user', parts: [{ type: 'text', text: question }] },
    {
      ...shared,
      id,
      role: 'assistant',
      parts: [
        ...calls.map(({ id, args, result }) => ({
          type: 'tool' as const,
          toolInvocation: {
            toolCallId: id,
            toolName: TOOL,
            state: 'output-available' as const,
            input: args,
            output: result,
          },
        })),
        { type: 'text', text: answer },
      ],
    },
  ];
}

// Plain text, as in the other lists of cards.
const PART_RENDERERS = { text: ({ part }: { part: { text: string } }) => <p>{part.text}</p> };

// With the default of 150 px, it stops following the answer when a card opens by itself.
const FEATURES = { autoScroll: { buffer: 800 } };

function chatWith(partRenderers?: typeof PART_RENDERERS): CreateChat {
  return (history, model) => {
    let send: (text: string) => void;
    function Sender(): null {
      const { sendMessage } = useChat();
      useEffect(() => {
        send = (text) => void sendMessage({ conversationId, parts: [{ type: 'text', text }] });
      }, [sendMessage]);
      // Given its messages from the start, the box would open at the first of them.
      useEffect(() => {
        const scroller = document.querySelector(`.${chatMessageListClasses.scroller}`);
        scroller?.scrollTo({ top: scroller.scrollHeight, behavior: 'instant' });
      }, []);
      return null;
    }
    return {
      app: (
        <ChatBox
          adapter={adapterOf(model)}
          initialConversations={[{ id: conversationId }]}
          initialActiveConversationId={conversationId}
          initialMessages={history.flatMap(messagesOf)}
          partRenderers={partRenderers}
          features={FEATURES}
          sx={{ height: '100%' }}
        >
          <Sender />
        </ChatBox>
      ),
      send: (text) => send(text),
    };
  };
}

export const contender: Contender = {
  createWholeChat: chatWith(),
  createCardList: chatWith(PART_RENDERERS),
  card: 'details:not(details *)',
  closedToggle: 'details:not([open]) > summary',
  waitsForArguments: true,
  isDone: (card) => card.querySelector('summary')?.querySelector('[aria-label=Completed]') != null,
};
