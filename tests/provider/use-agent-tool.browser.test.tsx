import { Activity, Component, StrictMode, Suspense, use, useEffect } from 'react';
import { AgentProvider, indexedDbThreads, useAgentChat, useAgentTool } from 'toolcards';
import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { callEvent, callsOf, FINISH, makeTool, manualTransport, tick } from '../core/harness';
import { Calls } from './harness';

function Page({ name = 'save', children = null, ...fields }) {
  useAgentTool(makeTool(name, fields));
  return children;
}

class Boundary extends Component {
  state = { error: undefined };
  static getDerivedStateFromError = (error) => ({ error });
  render = () => (this.state.error ? <p role="alert">{this.state.error.message}</p> : this.props.children);
}

async function open(first, tools?, threads?) {
  const { transport, requests, response } = manualTransport();
  const chat = {};
  function Expose() {
    Object.assign(chat, useAgentChat());
    return null;
  }
  const tree = (content) => (
    <StrictMode>
      <AgentProvider transport={transport} tools={tools} threads={threads}>
        <Expose />
        <Calls />
        {content}
      </AgentProvider>
    </StrictMode>
  );
  const screen = await render(tree(first));
  async function offered() {
    const count = requests.length;
    void chat.sendMessage('Go');
    await vi.waitUntil(() => requests.length > count);
    return requests.at(-1).tools.map(({ name }) => name);
  }
  const call = () => callsOf(chat.messages)[0];
  return {
    screen,
    chat,
    requests,
    response,
    offered,
    call,
    show: (content) => screen.rerender(tree(content)),
    async callSave(status) {
      await offered();
      for (const event of [callEvent('c', 'save', { id: 'a' }), FINISH]) response().enqueue(event);
      await expect.poll(() => call()?.status).toBe(status);
    },
  };
}

test('a tool is offered while it is mounted, under its newest name', async () => {
  const app = await open(<Page />, [makeTool('search')]);
  expect(await app.offered()).toEqual(['search', 'save']);
  await app.show(<Page name="publish" />);
  expect(await app.offered()).toEqual(['search', 'publish']);
  await app.show(null);
  expect(await app.offered()).toEqual(['search']);
});

test("a message from a child's mount effect offers it", async () => {
  function Greeter() {
    const { sendMessage } = useAgentChat();
    useEffect(() => void sendMessage('Hello'), [sendMessage]);
    return null;
  }
  const { requests } = await open(
    <Page>
      <Greeter />
    </Page>,
  );
  await expect.poll(() => requests.map(({ tools }) => tools.map(({ name }) => name))).toEqual([['save']]);
});

test('a call that waited runs the newest closure', async () => {
  const app = await open(<Page needsApproval execute={() => 'old'} />);
  await app.callSave('approval_requested');
  await app.show(<Page needsApproval execute={() => 'new'} />);
  await page.getByRole('button', { name: 'Allow' }).click();
  await expect.poll(() => app.call().result).toBe('new');
});

test.each([
  ['another page', <Page key="first" />, undefined, /"save": both from useAgentTool/],
  ['the provider', null, [makeTool('save')], /"save": one from useAgentTool, and one in the provider's/],
])('a name that %s has is an error, and the first tool stays', async (_, first, tools, message) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const app = await open([first], tools);
  await app.show([
    first,
    <Boundary key="second">
      <Page />
    </Boundary>,
  ]);
  await expect.element(page.getByRole('alert')).toHaveTextContent(message);
  expect(await app.offered()).toEqual(['save']);
});

test('a bad tool is an error, and leaves the chat working', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const app = await open(
    <Boundary>
      <Page execute={undefined} />
    </Boundary>,
  );
  await expect.element(page.getByRole('alert')).toHaveTextContent('needs both');
  await app.show(<Page name="publish" />);
  expect(await app.offered()).toEqual(['publish']);
});

test('a page may replace one with the same tool, but does not inherit its waiting call', async () => {
  const execute = vi.fn(() => 'second');
  const app = await open(<Page key="first" needsApproval />);
  await app.callSave('approval_requested');
  await app.show(<Page key="second" needsApproval execute={execute} />);
  await expect.element(page.getByText('The tool "save" was removed before it could run.')).toBeVisible();
  await expect.poll(() => app.requests[1]?.messages.at(-1).toolCalls[0].output).toMatch('was removed');
  app.chat.approveToolCall('c');
  await tick();
  expect(execute).not.toHaveBeenCalled();

  await page.getByRole('button', { name: 'Retry' }).click();
  await page.getByRole('button', { name: 'Allow' }).click();
  await expect.poll(() => app.call().result).toBe('second');
});

test('a page that a router keeps hidden gives up its tool', async () => {
  const pages = (shown) =>
    ['first', 'second'].map((id) => (
      <Activity key={id} mode={id === shown ? 'visible' : 'hidden'}>
        <Page execute={() => id} />
      </Activity>
    ));
  const app = await open(pages('first'));
  await app.show(pages('second'));
  await app.callSave('completed');
  expect(app.call().result).toBe('second');
  await app.show(pages('neither'));
  expect(await app.offered()).toEqual([]);
});

test('a page that suspends keeps its tool and its waiting call', async () => {
  const never = new Promise(() => {});
  const Data = ({ isLoading }) => (isLoading ? use(never) : null);
  const tree = (isLoading) => (
    <Suspense fallback="Loading">
      <Page needsApproval />
      <Data isLoading={isLoading} />
    </Suspense>
  );
  const app = await open(tree(false));
  await app.callSave('approval_requested');
  await app.show(tree(true));
  await expect.element(page.getByText('Loading')).toBeVisible();
  await page.getByRole('button', { name: 'Allow' }).click();
  await expect.poll(() => app.call().result).toBe('ok');
});

test('a running call outlives its page, and its card keeps its look', async () => {
  const { promise, resolve } = Promise.withResolvers();
  const look = {
    icon: () => <svg data-testid="disk" />,
    iconColor: 'rgb(1, 2, 3)',
    summary: ({ id }) => `Draft ${id}`,
    render: ({ status, result }) => status === 'completed' && <p>Saved as {result}</p>,
  };
  const app = await open(<Page {...look} execute={() => promise} />);
  await app.callSave('executing');
  await expect.poll(() => app.call().startedAt).toBeDefined();
  const iconColor = () => getComputedStyle(page.getByTestId('disk').element()).color;
  const before = iconColor();
  await app.show(null);
  await expect.element(page.getByText('Draft a')).toBeVisible();
  expect(iconColor()).toBe(before);
  resolve('v2');
  await expect.element(page.getByText('Saved as v2')).toBeVisible();
});

test('unmounting the whole app sends no request for a waiting call', async () => {
  const app = await open(<Page needsApproval />);
  await app.callSave('approval_requested');
  await app.screen.unmount();
  await tick();
  expect(app.requests).toHaveLength(1);
});

test("an Allow that is being saved does not run the next page's tool", async () => {
  const store = indexedDbThreads(crypto.randomUUID());
  let saved = Promise.resolve();
  const threads = { ...store, save: (...values) => saved.then(() => store.save(...values)) };
  const execute = vi.fn();
  const app = await open(<Page key="invoice" needsApproval execute={execute} />, [], threads);
  await app.callSave('approval_requested');
  const save = Promise.withResolvers<void>();
  saved = save.promise;
  app.chat.approveToolCall('c');
  await app.show(<Page key="customer" needsApproval execute={execute} />);
  save.resolve();
  await expect
    .poll(app.call)
    .toMatchObject({ status: 'error', error: expect.stringContaining('before it could run') });
  expect([execute.mock.calls, app.call().startedAt]).toEqual([[], undefined]);
});

test('a queued call does not run the tool of the page that the call before it opened', async () => {
  const execute = vi.fn();
  const opener = makeTool('open_page', {
    execute: () => void app.show(<Page key="customer" needsApproval execute={execute} />),
  });
  const app = await open(<Page key="invoice" execute={execute} />, [opener]);
  await app.offered();
  for (const event of [callEvent('a', 'open_page'), callEvent('b', 'save'), FINISH])
    app.response().enqueue(event);
  await expect
    .poll(() => callsOf(app.chat.messages).map(({ status }) => status))
    .toEqual(['completed', 'error']);
  expect(execute).not.toHaveBeenCalled();
});

test('a call that is stopped at its approval says that it did not run', async () => {
  const app = await open(<Page needsApproval />);
  await app.callSave('approval_requested');
  app.chat.stopGeneration();
  await expect.element(page.getByText('It did not run.')).toBeVisible();
});
