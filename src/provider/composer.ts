import type { Agent } from '../core/agent';

/** The text being typed. It lives outside React's tree, so typing renders only the components that read it. */
export interface Composer {
  getValue: () => string;
  setValue: (value: string) => void;
  subscribe: (listener: () => void) => () => void;
  /** Sends `text`, and empties the draft if that is what was sent. */
  send: (text: string) => Promise<void>;
}

export function createComposer(agent: Pick<Agent, 'sendMessage' | 'getMessages'>): Composer {
  let value = '';
  let justSent: { text: string; messages: unknown; done: Promise<void> } | undefined;
  const listeners = new Set<() => void>();

  function setValue(next: string): void {
    value = next;
    for (const listener of listeners) listener();
  }

  return {
    getValue: () => value,
    setValue,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    send(text) {
      // StrictMode runs a mount effect twice in one tick; that is one message.
      if (justSent?.text === text && justSent.messages === agent.getMessages()) return justSent.done;
      if (value && typeof text === 'string' && text.trim() === value.trim()) setValue('');
      const done = agent.sendMessage(text);
      justSent = { text, messages: agent.getMessages(), done };
      queueMicrotask(() => (justSent = undefined));
      return done;
    },
  };
}
