import { ApprovalBar, ToolCallCard, ToolCallGroup, useAgentChat } from 'toolcards';
import 'toolcards/styles.css';
import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { callEvent, callsOf, FINISH, makeTool } from '../../core/harness';
import { mount } from '../../provider/harness';

const waiting = (...ids) =>
  ids.map((id) => ({ id, name: id, status: 'approval_requested', arguments: { id } }));
const button = (name) => page.getByRole('button', { name, exact: true });
const card = (name) => page.getByRole('group', { name, exact: true });

function Group() {
  return <ToolCallGroup toolCalls={callsOf(useAgentChat().messages)} />;
}

/** One waiting call under a provider for each entry, which holds its tool's fields. */
async function asked(fieldsByName) {
  const ran = [];
  const tools = Object.entries(fieldsByName).map(([name, fields]) =>
    makeTool(name, { needsApproval: true, execute: () => ran.push(name), ...fields }),
  );
  const app = await mount(() => ({ tools }), <Group />);
  app.respond(...tools.map(({ name }) => callEvent(name, name, { id: 'x' })), FINISH);
  await expect.element(button(`Deny all (${tools.length})`)).toBeVisible();
  const calls = () => callsOf(app.chat.messages);
  return { ...app, ran, calls, statuses: () => calls().map((call) => call.status) };
}

test('Allow all runs each call once, even on a double click, and the focus stays in the group', async () => {
  const { ran, untilRequest } = await asked({ a: {}, b: {} });
  await button('Allow all (2)').dblClick();
  await untilRequest(2);
  expect(ran).toEqual(['a', 'b']);
  await expect.element(page.getByRole('button', { name: /2 tool calls/ })).toHaveFocus();
});

test('Deny all covers a destructive call too, and sends a reason that was typed', async () => {
  const { ran, calls, statuses } = await asked({
    a: { tone: 'destructive' },
    b: { approvalOptions: { reason: true } },
  });
  await page.getByRole('textbox').fill('Not now');
  await button('Deny all (2)').click();
  await expect.poll(statuses).toEqual(['denied', 'denied']);
  expect([ran, calls().map((call) => call.denialReason)]).toEqual([[], [undefined, 'Not now']]);
});

test('Deny all sends the reason of a card that was folded after it was typed', async () => {
  const { calls, statuses } = await asked({ a: {}, b: { approvalOptions: { reason: true } } });
  await page.getByRole('textbox').fill('Not now');
  await card('b').getByRole('button', { expanded: true }).first().click();
  await button('Deny all (2)').click();
  await expect.poll(statuses).toEqual(['denied', 'denied']);
  expect(calls().map((call) => call.denialReason)).toEqual([undefined, 'Not now']);
});

test('Deny all sends no reason that its field no longer shows', async () => {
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
  await expect.element(page.getByRole('textbox')).toHaveValue('');
  await button('Deny all (2)').click();
  expect(onReject.mock.calls).toEqual([['a'], ['b']]);
});

test.each([
  ['is destructive', { tone: 'destructive' }, () => {}],
  ['is destructive behind a custom card', { tone: 'destructive', render: () => <p>Mine</p> }, () => {}],
  [
    'has a form of its own',
    {
      render: () => (
        <label>
          Amount <input />
        </label>
      ),
    },
    () => {},
  ],
  ['is folded', {}, () => card('c').getByRole('button', { expanded: true }).first().click()],
  ['is being edited', { approvalOptions: { edit: true } }, () => button('Edit').click()],
  ['has a reason typed', { approvalOptions: { reason: true } }, () => page.getByRole('textbox').fill('No')],
])('Allow all leaves a call that %s, and says so', async (_name, fields, prepare) => {
  const { ran, statuses } = await asked({ a: {}, b: {}, c: fields });
  await prepare();
  await expect.element(page.getByText('1 needs its own approval')).toBeVisible();
  await button('Allow 2 of 3').click();
  await expect.poll(statuses).toEqual(['completed', 'completed', 'approval_requested']);
  expect(ran).toEqual(['a', 'b']);
  expect(document.activeElement.closest('.tc-group')).not.toBeNull();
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
  expect(onApprove.mock.calls).toEqual([['a'], ['b']]);
});

test('a call whose row draws nothing is neither counted nor covered', async () => {
  const onApprove = vi.fn();
  await render(
    <ToolCallGroup toolCalls={waiting('a', 'unseen', 'b')} onApprove={onApprove}>
      {(call) => call.id !== 'unseen' && <ToolCallCard toolCall={call} />}
    </ToolCallGroup>,
  );
  await button('Allow all (2)').click();
  expect(onApprove.mock.calls).toEqual([['a'], ['b']]);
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
