import { StrictMode } from 'react';
import { AgentProvider, ToolCallView, useAgentChat } from 'toolcards';
import 'toolcards/styles.css';
import { vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { callsOf, manualTransport } from '../core/harness';

export function Calls() {
  const { messages } = useAgentChat();
  return callsOf(messages).map((call) => <ToolCallView key={call.id} toolCall={call} />);
}

/** Mounts a provider in StrictMode on a manual transport, with a first message sent. `getProps` runs on each render. */
export async function mount(getProps, children = <Calls />) {
  const { transport, requests, response } = manualTransport();
  const handle = {};
  function Expose() {
    Object.assign(handle, useAgentChat());
    return null;
  }
  const App = () => (
    <AgentProvider transport={(request) => transport(request)} {...getProps()}>
      <Expose />
      {children}
    </AgentProvider>
  );
  const tree = () => (
    <StrictMode>
      <App />
    </StrictMode>
  );
  const screen = await render(tree());
  const untilRequest = (count) => vi.waitUntil(() => requests.length >= count);
  void handle.sendMessage('Go');
  await untilRequest(1);
  return {
    screen,
    requests,
    untilRequest,
    chat: handle,
    rerender: () => screen.rerender(tree()),
    respond: (...events) => events.forEach((event) => response().enqueue(event)),
  };
}
