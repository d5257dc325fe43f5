import { useEffect } from 'react';
import { AgentChat, AgentProvider, createToolHelper, useAgentChat } from 'toolcards';
import type { TransportEvent } from 'toolcards/core';
import 'toolcards/styles.css';
import { expect } from 'vitest';
import { render } from 'vitest-browser-react';
import { userEvent } from 'vitest/browser';
import { z } from 'zod';

export const lookUp = createToolHelper()({
  name: 'look_up',
  description: 'Looks something up.',
  parameters: z.object({}),
  execute: () => 'found',
});

/** A model whose every event the test gives. */
export function puppet() {
  const requests = [];
  let stream: ReadableStreamDefaultController<TransportEvent>;
  return {
    requests,
    transport(request) {
      requests.push(request);
      return new ReadableStream<TransportEvent>({ start: (controller) => void (stream = controller) });
    },
    asked: (count) => expect.poll(() => requests.length).toBe(count),
    say: (delta) => stream.enqueue({ type: 'text', delta }),
    think: (delta) => stream.enqueue({ type: 'reasoning', delta }),
    emit: (event) => stream.enqueue(event),
    call: (id, name = 'look_up') => stream.enqueue({ type: 'tool_call', id, name, input: {} }),
    fail: (message) => stream.error(new Error(message)),
    finish() {
      stream.enqueue({ type: 'finish' });
      stream.close();
    },
  };
}

export async function openChat(chatProps = {}, providerProps = {}) {
  const model = puppet();
  const app = { chat: undefined };
  function Expose() {
    const chat = useAgentChat();
    useEffect(() => void (app.chat = chat));
    return null;
  }
  const screen = await render(
    <AgentProvider transport={model.transport} tools={[lookUp]} {...providerProps}>
      <div style={{ width: 320, height: 400 }}>
        <AgentChat {...chatProps} />
      </div>
      <Expose />
    </AgentProvider>,
  );
  const box = screen.getByRole('textbox');
  return {
    screen,
    model,
    app,
    box,
    log: screen.getByRole('log').element() as HTMLElement,
    button: (name) => screen.getByRole('button', { name, exact: true }),
    async ask(text) {
      const count = model.requests.length;
      await box.fill(text);
      await userEvent.keyboard('{Enter}');
      await model.asked(count + 1);
    },
  };
}

/** What the chat's live regions hold of answers. */
export function heard() {
  return [...document.querySelectorAll('.tc-chat-announcer')]
    .flatMap(({ shadowRoot }) => [...(shadowRoot?.querySelectorAll('[aria-live=polite] > *') ?? [])])
    .map((each) => each.textContent);
}
