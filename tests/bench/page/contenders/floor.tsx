import { memo, useEffect, useState, type Dispatch, type ReactElement, type SetStateAction } from 'react';
import type { Contender } from '../contender';
import type { ModelEvent } from '../model';
import { Card, FRAME_PARTS, type Call } from './floor-card';

interface Message {
  calls: Call[];
  text: string;
}

function apply({ calls, text }: Message, event: ModelEvent): Message {
  if (event.type === 'text') return { calls, text: text + event.delta };
  if (event.type === 'call')
    return { text, calls: [...calls, { id: event.id, status: 'pending', args: '' }] };
  const changed = (call: Call): Call => {
    if (event.type === 'arguments') return { ...call, args: call.args + event.delta };
    if (event.type === 'run') return { ...call, status: 'running', args: JSON.parse(call.args as string) };
    return { ...call, status: 'done', result: event.result };
  };
  return { text, calls: calls.map((call) => (call.id === event.id ? changed(call) : call)) };
}

const MessageView = memo(function MessageView({ message }: { message: Message }): ReactElement {
  return (
    <div className="message">
      {message.calls.map((call) => (
        <Card key={call.id} call={call} />
      ))}
      {message.text && <p>{message.text}</p>}
    </div>
  );
});

/** Plain React with no features: one state, memoised messages and cards, and one update a frame. */
export const contender: Contender = {
  createCardList(history, model) {
    const initial = history.flatMap(({ question, calls, answer }): Message[] => [
      { calls: [], text: question },
      { calls: calls.map((call) => ({ ...call, status: 'done' })), text: answer },
    ]);
    let update: Dispatch<SetStateAction<Message[]>>;

    function Log(): ReactElement {
      const [messages, setMessages] = useState(initial);
      useEffect(() => void (update = setMessages), []);
      return (
        <div className="log">
          {messages.map((message, index) => (
            <MessageView key={index} message={message} />
          ))}
        </div>
      );
    }

    async function send(text: string): Promise<void> {
      let answer: Message = { calls: [], text: '' };
      let frame: number | undefined;
      const show = (): void => {
        frame = undefined;
        update((messages) => messages.with(-1, answer));
      };
      update((messages) => [...messages, { calls: [], text }, answer]);
      for await (const event of model.respond()) {
        answer = apply(answer, event);
        frame ??= requestAnimationFrame(show);
      }
      if (frame !== undefined) cancelAnimationFrame(frame);
      show();
    }

    return { app: <Log />, send: (text) => void send(text) };
  },
  ...FRAME_PARTS,
};
