import { render } from '@testing-library/react';
import { StrictMode, useContext, useEffect } from 'react';
import { AgentProvider, createToolHelper, useAgentChat, useAgentThreads } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { expect, vi } from 'vitest';
import { BindingContext } from '../../../src/provider/binding';
import { ThreadLinkContext } from '../../../src/provider/threads/thread-scope';

export const until = (check) => vi.waitFor(check, { timeout: 10_000, interval: 5 });

export const makeTool = (name, execute, fields = {}) =>
  createToolHelper()({ name, description: name, parameters: { type: 'object' }, execute, ...fields });

/** Makes `call` when it is told "go", and answers anything else in words. */
export const calling =
  (...toolCalls) =>
  ({ messages }) =>
    messages.at(-1).content === 'go' ? { toolCalls } : 'Answered.';

/** A provider under StrictMode whose store is a new object on every render. */
export function mountTab(
  store,
  { script = calling({ name: 'wipe' }), execute = () => 'wiped', isReload = false, ...props } = {},
) {
  // The tabs of a test share one window, where real ones would each have a storage of their own.
  if (!isReload) sessionStorage.clear();
  const model = scriptedTransport(script);
  const tab = {
    chat: undefined,
    history: undefined,
    composer: undefined,
    requests: [],
    /** Every status that the last call has been drawn in. */
    statuses: new Set(),
    execute: vi.fn(execute),
    texts: () => tab.chat.messages.map(({ content }) => content),
    calls: () =>
      tab.chat.messages.flatMap(({ blocks = [] }) => blocks.flatMap(({ toolCalls = [] }) => toolCalls)),
    call: () => tab.calls().at(-1),
    reaches: (status) => until(() => expect(tab.call()?.status).toBe(status)),
    idle: () => until(() => expect(tab.chat.isStreaming).toBe(false)),
    async say(text) {
      await tab.chat.sendMessage(text);
      await until(() => expect(tab.texts().slice(-2)).toEqual([text, 'Answered.']));
    },
    unmount: () => view.unmount(),
    close() {
      window.dispatchEvent(new Event('pagehide'));
      view.unmount();
    },
    rerender: (changes) => view.rerender(<App {...changes} />),
  };
  function Expose() {
    const chat = useAgentChat();
    const { composer } = useContext(BindingContext);
    useEffect(() => {
      Object.assign(tab, { chat, composer });
      if (tab.call()) tab.statuses.add(tab.call().status);
    });
    return useContext(ThreadLinkContext) ? <ExposeHistory /> : null;
  }
  function ExposeHistory() {
    const history = useAgentThreads();
    useEffect(() => void Object.assign(tab, { history }));
    return null;
  }
  const transport = (request) => (tab.requests.push(request), model(request));
  const App = (changes) => (
    <StrictMode>
      <AgentProvider
        transport={transport}
        tools={[makeTool('wipe', tab.execute, { needsApproval: true })]}
        threads={store()}
        {...props}
        {...changes}
      >
        <Expose />
      </AgentProvider>
    </StrictMode>
  );
  const view = render(<App />);
  return tab;
}

export async function openTab(store, options?) {
  const tab = mountTab(store, options);
  await until(() => expect(tab.history.isLoading).toBe(false));
  return tab;
}
