import { Profiler, StrictMode, useEffect, useState } from 'react';
import { AgentProvider, ToolCallCard, useAgentChat, useToolCall } from 'toolcards';
import { Agent } from 'toolcards/core';
import { scriptedTransport } from 'toolcards/transports';
import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { callEvent, FINISH, makeTool, text } from '../core/harness';
import { mount } from './harness';

function Greeter() {
  const { sendMessage, messages } = useAgentChat();
  useEffect(() => void sendMessage('Hello'), [sendMessage]);
  return <p>{messages.map((message) => message.content).join(' | ')}</p>;
}

test('a first message from a mount effect is sent once and answered under StrictMode', async () => {
  await render(
    <StrictMode>
      <AgentProvider transport={scriptedTransport(['Hi'])}>
        <Greeter />
      </AgentProvider>
    </StrictMode>,
  );
  await expect.element(page.getByText('Hello | Hi', { exact: true })).toBeVisible();
});

test('tools get an empty context where it is left out, from the provider and from Agent', async () => {
  const execute = vi.fn();
  const options = {
    transport: scriptedTransport([{ toolCalls: [{ name: 'look' }] }, 'Seen']),
    tools: [makeTool('look', { execute })],
  };
  await new Agent(options).sendMessage('Hello');
  await render(
    <AgentProvider {...options}>
      <Greeter />
    </AgentProvider>,
  );
  await expect.poll(() => execute.mock.calls.map(([, context]) => context)).toEqual([{}, {}]);
});

const add = { name: 'add', input: {} };

test.each([
  ['in successive steps', [{ toolCalls: [add] }, { toolCalls: [add] }, { toolCalls: [add] }, 'Done']],
  ['in one step', [{ toolCalls: [add, add, add] }, 'Done']],
])(
  'calls %s see the state that the last one set, through context and through a closure',
  async (_name, script) => {
    function App() {
      const [viaContext, setViaContext] = useState(0);
      const [viaClosure, setViaClosure] = useState(0);
      const execute = (_args, context) => {
        setViaContext(context.count + 1);
        setViaClosure(viaClosure + 1);
      };
      return (
        <AgentProvider
          transport={scriptedTransport(script)}
          tools={[makeTool('add', { execute })]}
          context={{ count: viaContext }}
        >
          <Greeter />
          <output>{`${viaContext} and ${viaClosure}`}</output>
        </AgentProvider>
      );
    }
    await render(<App />);
    await expect.element(page.getByText('Hello | Done')).toBeVisible();
    expect(page.getByRole('status').getByText(/and/).element().textContent).toBe('3 and 3');
  },
);

test('unmounting aborts what is running; a re-render does not', async () => {
  let signal;
  const execute = (_args, _context, call) => new Promise(() => (signal = call.signal));
  const app = await mount(() => ({ tools: [makeTool('slow', { execute })] }));
  app.respond(callEvent('a', 'slow'), FINISH);
  await vi.waitUntil(() => signal);
  await app.rerender();
  expect(signal.aborted).toBe(false);
  await app.screen.unmount();
  await vi.waitUntil(() => signal.aborted);
});

test('a card of your own renders only when its call changes', async () => {
  const renders = { a: 0, b: 0 };
  function Own({ id }) {
    const { toolCall, meta, actions } = useToolCall(id);
    return (
      <button onClick={() => actions.approve()}>{`${meta.displayName} ${id} ${toolCall?.status}`}</button>
    );
  }
  const app = await mount(
    () => ({
      tools: [makeTool('remove', { displayName: 'Remove', needsApproval: true, sensitive: ['key'] })],
    }),
    ['a', 'b'].map((id) => (
      <Profiler key={id} id={id} onRender={() => renders[id]++}>
        <Own id={id} />
      </Profiler>
    )),
  );
  app.respond(callEvent('a', 'remove'), callEvent('b', 'remove'), text('Both?'), FINISH);
  await expect.element(page.getByText('Remove b approval_requested')).toBeVisible();
  const { sendMessage } = app.chat;
  const before = renders.b;

  app.chat.setInputValue('typing');
  await app.rerender();
  await page.getByText('Remove a approval_requested').click();
  await expect.element(page.getByText('Remove a completed')).toBeVisible();
  expect(renders.b).toBe(before);
  expect(app.chat.sendMessage).toBe(sendMessage);
});

test('a changed display field reaches the cards already shown', async () => {
  let displayName = 'Find';
  const app = await mount(() => ({ tools: [makeTool('find', { displayName })] }));
  app.respond(callEvent('a', 'find'), FINISH);
  await expect.element(page.getByRole('group', { name: 'Find' })).toBeVisible();
  displayName = 'Suchen';
  await app.rerender();
  await expect.element(page.getByRole('group', { name: 'Suchen' })).toBeVisible();
});

test('sending the draft empties it; sending other text keeps it', async () => {
  const app = await mount(() => ({}));
  app.chat.setInputValue('Draft ');
  void app.chat.sendMessage('An example prompt');
  await app.untilRequest(2);
  expect(app.chat.inputValue).toBe('Draft ');
  void app.chat.sendMessage('Draft');
  await app.untilRequest(3);
  expect(app.chat.inputValue).toBe('');
});

test("a call that is not the provider's own gets no Allow, which would do nothing", async () => {
  const toolCall = { id: 'foreign', name: 'remove', status: 'approval_requested', arguments: {} };
  await mount(() => ({}), <ToolCallCard toolCall={toolCall} />);
  await expect.element(page.getByText('Needs approval')).toBeVisible();
  expect(page.getByRole('button', { name: 'Allow' }).query()).toBeNull();
});

test('a hook outside a provider names the fix', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  await expect(render(<Greeter />)).rejects.toThrow('useAgentChat needs an <AgentProvider>');
  logged.mockRestore();
});
