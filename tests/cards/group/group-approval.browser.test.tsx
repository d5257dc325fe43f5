import { useState } from 'react';
import { ApprovalBar, ToolCallCard, ToolCallGroup, ToolCardRoot, useAgentChat } from 'toolcards';
import 'toolcards/styles.css';
import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { callEvent, callsOf, FINISH, makeTool } from '../../core/harness';
import { mount } from '../../provider/harness';

const BULK = { via: 'bulk' };
const inBulk = (...ids) => ids.map((id) => [id, BULK]);
const waiting = (...ids) =>
  ids.map((id) => ({ id, name: id, status: 'approval_requested', arguments: { id } }));
const button = (name) => page.getByRole('button', { name, exact: true });
const card = (name) => page.getByRole('group', { name, exact: true });

function Group(props) {
  return <ToolCallGroup {...props} toolCalls={callsOf(useAgentChat().messages)} />;
}

/** One waiting call under a provider for each entry, which holds its tool's fields. */
async function asked(fieldsByName, group = <Group />) {
  const ran = [];
  const events = [];
  const tools = Object.entries(fieldsByName).map(([name, fields]) =>
    makeTool(name, { needsApproval: true, execute: () => ran.push(name), ...fields }),
  );
  const app = await mount(() => ({ tools, onEvent: (event) => events.push(event) }), group);
  app.respond(...tools.map(({ name }) => callEvent(name, name, { id: 'x' })), FINISH);
  await expect.element(button(`Deny all (${tools.length})`)).toBeVisible();
  const calls = () => callsOf(app.chat.messages);
  const decisions = () =>
    events.filter(({ type }) => /approved|denied/.test(type)).map(({ data }) => data.via);
  return { ...app, ran, calls, decisions, statuses: () => calls().map((call) => call.status) };
}

test('a reason outlasts its card’s remount, and Deny all sends it', async () => {
  const onReject = vi.fn();
  const toolCalls = ['a', 'b'].map((id) => ({ id, name: id, status: 'approval_requested', arguments: {} }));
  const group = (key) => (
    <ToolCallGroup toolCalls={toolCalls} onReject={onReject}>
      {(call) => <ToolCallCard key={key} toolCall={call} approvalOptions={{ reason: call.id === 'b' }} />}
    </ToolCallGroup>
  );
  const view = await render(group(1));
  await page.getByRole('textbox').fill('Not now');
  await view.rerender(group(2));
  await expect.element(page.getByRole('textbox')).toHaveValue('Not now');
  await button('Deny all (2)').click();
  expect(onReject.mock.calls).toEqual([
    ['a', BULK],
    ['b', { ...BULK, reason: 'Not now' }],
  ]);
});

test.each([
  ['is destructive behind a custom card', { tone: 'destructive', render: () => <p>Mine</p> }],
  [
    'has a form of its own',
    {
      render: () => (
        <label>
          Amount <input />
        </label>
      ),
    },
  ],
  [
    'draws a switch',
    {
      render: () => (
        <button role="switch" aria-checked={false}>
          Notify
        </button>
      ),
    },
  ],
  ['draws its own Allow', { render: ({ onApprove }) => <button onClick={onApprove}>Yes</button> }],
  ['has a red bar', { render: ({ onApprove }) => <ApprovalBar tone="destructive" onApprove={onApprove} /> }],
  [
    'has a bar without Allow',
    { approvalOptions: { bulk: true }, render: ({ onReject }) => <ApprovalBar onReject={onReject} /> },
  ],
  [
    'has two bars',
    { render: ({ onApprove }) => [1, 2].map((key) => <ApprovalBar key={key} onApprove={onApprove} />) },
  ],
  [
    'shows another call’s card',
    { render: () => <ToolCallCard toolCall={waiting('other')[0]} onApprove={() => {}} /> },
  ],
  [
    'is folded despite `bulk: true`',
    {
      approvalOptions: { bulk: true },
      render: ({ status }) => (
        <ToolCardRoot status={status} open={false}>
          Mine
        </ToolCardRoot>
      ),
    },
  ],
])('Allow all leaves a call that %s, and says so', async (_name, fields) => {
  const { ran, statuses } = await asked({ a: {}, b: {}, c: fields });
  await expect.element(page.getByText('1 needs its own approval')).toBeVisible();
  await button('Allow 2 of 3').click();
  await expect.poll(statuses).toEqual(['completed', 'completed', 'approval_requested']);
  expect(ran).toEqual(['a', 'b']);
  expect(document.activeElement.closest('.tc-group')).not.toBeNull();
});

function Picker({ status, actions }) {
  const [id, setId] = useState('x');
  if (status !== 'approval_requested') return null;
  return (
    <>
      <button onClick={() => setId('picked')}>Pick</button>
      <ApprovalBar onApprove={(options) => actions.approve({ ...options, input: { id } })} />
    </>
  );
}

test('Allow all runs what a custom card’s own handler chooses, and a card without a bar that opts in', async () => {
  const { calls, statuses } = await asked({
    a: { render: Picker },
    b: { render: () => <p>Mine</p>, approvalOptions: { bulk: true } },
  });
  await button('Pick').click();
  await button('Allow all (2)').click();
  await expect.poll(statuses).toEqual(['completed', 'completed']);
  expect(calls().map((call) => call.arguments.id)).toEqual(['picked', 'x']);
});

test('Deny all covers a card without a bar, and sends a reason that a custom bar’s handler would drop', async () => {
  const { calls, statuses } = await asked({
    a: { render: () => <p>Mine</p> },
    b: { render: ({ onReject }) => <ApprovalBar reason onReject={onReject} /> },
  });
  await page.getByRole('textbox').fill('Not now');
  await button('Deny all (2)').click();
  await expect.poll(statuses).toEqual(['denied', 'denied']);
  expect(calls().map((call) => call.denialReason)).toEqual([undefined, 'Not now']);
});

test.each([
  ['the group', (onApprove) => <Group onApprove={onApprove} />],
  [
    'each card',
    (onApprove) => <Group>{(call) => <ToolCallCard toolCall={call} onApprove={onApprove} />}</Group>,
  ],
])('`bulk: false` holds where %s handles Allow', async (_name, group) => {
  const onApprove = vi.fn();
  const render = (props) => <ApprovalBar onApprove={props.onApprove} />;
  await asked({ a: {}, b: { render }, c: { approvalOptions: { bulk: false } } }, group(onApprove));
  await button('Allow 2 of 3').click();
  expect(onApprove.mock.calls).toEqual(inBulk('a', 'b'));
});

test('a card’s own `bulk: false` and a call’s own tone count without a provider', async () => {
  const onApprove = vi.fn();
  const [a, b, c] = waiting('a', 'b', 'c');
  await render(
    <ToolCallGroup toolCalls={[a, b, { ...c, tone: 'destructive' }]} onApprove={onApprove}>
      {(call) => <ToolCallCard toolCall={call} tone="default" approvalOptions={{ bulk: call.id !== 'b' }} />}
    </ToolCallGroup>,
  );
  await button('Allow 1 of 3').click();
  expect(onApprove.mock.calls).toEqual(inBulk('a'));
});

function ThroughHook({ toolCall }) {
  const { approveToolCall } = useAgentChat();
  return (
    <ApprovalBar
      onApprove={(options) => Promise.resolve().then(() => approveToolCall(toolCall.id, options))}
    />
  );
}

test('decisions are reported as bulk through any handler that passes its options on, and a single one is not', async () => {
  const { decisions } = await asked({
    a: {},
    b: { render: Picker },
    c: { render: ThroughHook },
    d: { tone: 'destructive' },
  });
  await button('Allow 3 of 4').click();
  await expect.poll(decisions).toEqual(['bulk', 'bulk', 'bulk']);
  await card('d').getByRole('button', { name: 'Allow' }).click();
  await expect.poll(decisions).toEqual(['bulk', 'bulk', 'bulk', 'single']);
});

test('a call that its handler left waiting is reported by the press that does decide it', async () => {
  const { chat, decisions } = await asked({ a: {}, b: {}, c: {} }, <Group onApprove={() => {}} />);
  await button('Allow all (3)').click();
  chat.approveToolCall('a');
  await button('Deny all (2)').click();
  await expect.poll(decisions).toEqual(['single', 'bulk', 'bulk']);
});

test('there is no Allow all where every call is destructive', async () => {
  await asked({ a: { tone: 'destructive' }, b: { tone: 'destructive' } });
  expect(document.querySelector('.tc-group-approval').textContent).toBe(
    '2 need their own approvalDeny all (2)',
  );
});

test('a call that arrives during the press is not covered', async () => {
  const onApprove = vi.fn();
  const screen = await render(<ToolCallGroup toolCalls={waiting('a', 'b')} onApprove={onApprove} />);
  button('Allow all (2)').element().focus();
  await userEvent.keyboard('{Space>}');
  await screen.rerender(<ToolCallGroup toolCalls={waiting('a', 'b', 'late')} onApprove={onApprove} />);
  await userEvent.keyboard('{/Space}');
  expect(onApprove.mock.calls).toEqual(inBulk('a', 'b'));
});

test('a call whose row draws nothing is neither counted nor covered', async () => {
  const onApprove = vi.fn();
  await render(
    <ToolCallGroup toolCalls={waiting('a', 'unseen', 'b')} onApprove={onApprove}>
      {(call) => call.id !== 'unseen' && <ToolCallCard toolCall={call} />}
    </ToolCallGroup>,
  );
  await button('Allow all (2)').click();
  expect(onApprove.mock.calls).toEqual(inBulk('a', 'b'));
});

test('while its decisions are on their way, no button sends another', async () => {
  const { promise, resolve } = Promise.withResolvers();
  const [onApprove, onReject] = [vi.fn(() => promise), vi.fn()];
  await render(<ToolCallGroup toolCalls={waiting('a', 'b')} onApprove={onApprove} onReject={onReject} />);
  await button('Allow all (2)').click();
  for (const name of ['Allow all (2)', 'Deny all (2)', 'Deny']) button(name).first().element().click();
  expect([onApprove.mock.calls.length, onReject.mock.calls.length]).toEqual([2, 0]);
  resolve();
  await expect.element(button('Deny all (2)')).not.toHaveAttribute('aria-disabled');
});

test.each([
  ['one call waits', <ToolCallGroup key="one" toolCalls={waiting('a')} onApprove={() => {}} />],
  [
    'only the cards have handlers',
    <ToolCallGroup key="cards" toolCalls={waiting('a', 'b')}>
      {() => <ApprovalBar onApprove={() => {}} />}
    </ToolCallGroup>,
  ],
])('the buttons are absent where %s', async (_name, group) => {
  await render(group);
  await expect.element(button('Allow').first()).toBeVisible();
  expect(document.querySelector('.tc-group-approval')).toBeNull();
});
