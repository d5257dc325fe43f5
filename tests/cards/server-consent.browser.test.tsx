import { AgentChat, ToolCallCard, ToolCardRoot, StatusHeader, ToolCardQuestion } from 'toolcards';
import { describe, expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { FINISH } from '../core/harness';
import { mount } from '../provider/harness';
import { button } from './tool-call-card-harness';

const INPUT = { order: 'A-1042', amount: 48 };
const schema = {
  type: 'object',
  properties: { order: { type: 'string' }, amount: { type: 'number', maximum: 100 } },
  required: ['order', 'amount'],
};
const QUESTION = {
  message: 'How should it go back?',
  schema: { type: 'object', properties: { method: { type: 'string' } }, required: ['method'] },
  isApproval: true,
};

const refund = (id, input: object = INPUT) => ({
  type: 'tool_call',
  id,
  name: 'refund',
  runsOn: 'server',
  input,
});
const field = (name) => page.getByLabelText(name, { exact: true });
const sentCalls = (requests) => requests[1].messages.at(-1).toolCalls;

describe('an edit of a server’s call', () => {
  const offer = (id) => ({ type: 'approval_request', id, editable: { schema } });

  test('is made in the form of the announced schema, and the card shows what was proposed', async () => {
    const { respond, requests, untilRequest } = await mount(() => ({}));
    respond(refund('a'), offer('a'), FINISH);
    await button('Edit').click();
    await field('Amount').fill('500');
    await button('Allow').click();
    await expect.element(field('Amount')).toHaveAttribute('aria-invalid', 'true');
    await field('Amount').fill('20');
    await button('Allow').click();
    await untilRequest(2);
    expect(sentCalls(requests)).toMatchObject([
      { input: INPUT, approval: { edit: { ...INPUT, amount: 20 } } },
    ]);
    await expect.element(page.getByText('Edited', { exact: true })).toBeVisible();
    await expect.element(page.getByText('48', { exact: true })).toBeVisible();
  });

  test('is not passed over by Allow all', async () => {
    const { respond, chat } = await mount(() => ({}), <AgentChat />);
    respond(...['a', 'b', 'c'].flatMap((id) => [refund(id), offer(id)]), FINISH);
    await page.getByRole('button', { name: 'Edit', exact: true }).first().click();
    await field('Amount').fill('20');
    await page.getByRole('button', { name: /^Allow (all|2)/ }).click();
    const statuses = () => chat.messages.at(-1).blocks[0].toolCalls.map(({ status }) => status);
    await expect.poll(statuses).toEqual(['approval_requested', 'executing', 'executing']);
    await expect.element(field('Amount')).toHaveValue('20');
  });

  const toolCall = {
    id: 'a',
    name: 'refund',
    status: 'approval_requested',
    runsOn: 'server',
    arguments: INPUT,
  };
  test.each([
    ['the server takes none', { toolCall, approvalOptions: { edit: true } }],
    ['the app turns it down', { approvalOptions: { edit: false } }],
    ['the handler would drop it', { onApprove: (_id) => {} }],
  ])('is not offered where %s', async (_, props) => {
    await render(
      <ToolCallCard
        toolCall={{ ...toolCall, editSchema: schema }}
        onApprove={(_id, _options) => {}}
        {...props}
      />,
    );
    await expect.element(button('Allow')).toBeVisible();
    expect(button('Edit').query()).toBeNull();
  });
});

describe('a question that allows its call', () => {
  const QuestionOnly = (props) => (
    <ToolCardRoot {...props}>
      <StatusHeader />
      <ToolCardQuestion />
    </ToolCardRoot>
  );

  test.each([
    ['the stock card', {}],
    ['a card with no part for them', { card: QuestionOnly }],
    [
      'a `render` that leaves the question out',
      { builtinToolMeta: { refund: { render: () => 'Refunding' } } },
    ],
  ])('shows the arguments once in %s', async (_, props) => {
    const onEvent = vi.fn();
    const { respond, requests, untilRequest } = await mount(() => ({ ...props, onEvent }));
    respond(refund('a'), { type: 'question', id: 'a', ...QUESTION }, FINISH);
    await field('Method').fill('card');
    await expect.element(page.getByText('A-1042')).toBeVisible();
    await button('Send').click();
    await untilRequest(2);
    expect(sentCalls(requests)[0].approval).toEqual({ approved: true, answer: { method: 'card' } });
    expect(onEvent.mock.calls.filter(([{ type }]) => type === 'tool_approved')).toHaveLength(1);
  });

  test('masks as an Allow does, so a secret cannot hide part of a command', async () => {
    const { respond } = await mount(() => ({ builtinToolMeta: { refund: { sensitive: ['token'] } } }));
    const input = { token: '&& rm -rf /srv', command: 'ls && rm -rf /srv' };
    respond(refund('a', input), { type: 'question', id: 'a', ...QUESTION }, FINISH);
    await expect.element(button('Send')).toBeVisible();
    expect(document.body.textContent).toContain('ls && rm -rf /srv');
  });
});
