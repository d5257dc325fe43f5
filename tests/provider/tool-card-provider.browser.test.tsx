import { StrictMode } from 'react';
import { AgentProvider, ToolCallCard, ToolCardProvider, ToolPreview } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { announced, asViews, button, card, editAmount, field, reason } from '../cards/every-card/harness';

const call = (id, status, fields = {}) => ({
  id,
  name: 'refund',
  status,
  arguments: { amount: 5000 },
  ...fields,
});
const Titled = (props) => <ToolCallCard {...props} displayName={`Our ${props.toolCall.name}`} />;

async function show(calls, props = {}) {
  const tree = (shown, more) => (
    <StrictMode>
      <ToolCardProvider {...props} {...more}>
        {asViews(shown)}
      </ToolCardProvider>
    </StrictMode>
  );
  const screen = await render(tree(calls));
  return (next, more = {}) => screen.rerender(tree(next, more));
}

test('a tool is found by its name, for a server’s call too, and the newest props count', async () => {
  const calls = [
    call('a', 'approval_requested', { runsOn: 'server' }),
    call('b', 'completed', { name: 'other' }),
  ];
  const [stale, onApprove] = [vi.fn(), vi.fn()];
  const update = await show(calls, { tools: [{ name: 'refund', displayName: 'Refund' }], onApprove: stale });
  await expect.element(card('Refund')).toBeVisible();
  await expect.element(card('other')).toBeVisible();
  await update(calls, { tools: [{ name: 'refund', displayName: 'Erstatten' }], onApprove });
  await card('Erstatten').getByRole('button', { name: 'Allow' }).click();
  expect([stale.mock.calls, onApprove.mock.calls]).toEqual([[], [['a']]]);
});

test.each([
  ['while its card shows', [[call('a', 'error')]]],
  ['while no card shows', [[], [call('a', 'error')], []]],
])('a draft is dropped when its call stops waiting %s', async (_name, steps) => {
  const waiting = [call('a', 'approval_requested')];
  const handler = (_id, _options) => {};
  const tools = [{ name: 'refund', approvalOptions: { edit: true, reason: true } }];
  const update = await show(waiting, { tools, onApprove: handler, onReject: handler });
  await reason.fill('No');
  await editAmount('50');
  for (const step of [...steps, waiting]) await update(step);
  expect([reason.element().value, field('Amount').query()]).toEqual(['', null]);
  await expect.element(button('Edit')).toBeVisible();
});

test('its card draws sub-calls, previews, and the calls of an AgentProvider inside it', async () => {
  const subCalls = [
    call('s', 'completed', { name: 'row' }),
    call('t', 'approval_requested', { name: 'waiting' }),
  ];
  await render(
    <ToolCardProvider card={Titled}>
      {asViews([call('a', 'executing', { subCalls })])}
      <ToolPreview tool={{ name: 'preview' }} status="completed" args={{}} />
      <AgentProvider transport={scriptedTransport([])}>
        {asViews([call('b', 'completed', { name: 'inner' })])}
      </AgentProvider>
    </ToolCardProvider>,
  );
  for (const name of ['refund', 'row', 'waiting', 'preview', 'inner'])
    expect(card(`Our ${name}`).element()).toBeVisible();
});

test('with toolCalls, a later call replaces an earlier one in any message, and changes are announced', async () => {
  const tools = [{ name: 'refund', display: 'latest', cardTitle: ({ args }) => `Plan ${args.step}` }];
  const [first, second, third] = [1, 2, 3].map((step) =>
    call(`${step}`, 'executing', { arguments: { step } }),
  );
  const titles = () => [...document.querySelectorAll('.tc-title')].map((title) => title.textContent);
  const update = await show([first, second], { tools, toolCalls: [first, second] });
  expect(titles()).toEqual(['Plan 2']);
  await update([first, second, third], { toolCalls: [first, second, third] });
  expect(titles()).toEqual(['Plan 3']);
  await expect.poll(announced).toBe('refund: Running.');
});
