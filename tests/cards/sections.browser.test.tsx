import { lazy, useState } from 'react';
import { createToolHelper, ToolCallCard, ToolCallGroup, ToolCallView, useAgentChat } from 'toolcards';
import { describe, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page } from 'vitest/browser';
import { z } from 'zod';
import { DELIBERATE_ERROR } from '../../scripts/lib/deliberate-error.js';
import { callEvent, callsOf, FINISH } from '../core/harness';
import { mount } from '../provider/harness';

const button = (name) => page.getByRole('button', { name, exact: true });
const text = (words) => page.getByText(words, { exact: true });
const ARGS = { sql: 'select 1', db: 'shop' };
const call = (status, fields = {}) => ({
  id: 'a',
  name: 'query',
  arguments: ARGS,
  status,
  result: 'Plain',
  ...fields,
});
const Never = lazy(() => new Promise<never>(() => {}));
const throws = () => {
  throw new Error(DELIBERATE_ERROR);
};
const FALLBACKS = [
  ['returns nothing', () => null],
  ['throws', throws],
  ['suspends', () => <Never />],
] as const;

function queryTool(fields) {
  const parameters = z.object({ sql: z.string(), db: z.string() });
  return createToolHelper()({
    name: 'query',
    description: 'Queries.',
    parameters,
    execute: vi.fn(() => 'Plain'),
    ...fields,
  });
}

describe('renderArguments', () => {
  const renderArguments = ({ args }) => <p>{`SQL ${args.sql}`}</p>;

  test('keeps the stock bar and its options, with the plain arguments one press away', async () => {
    const tool = queryTool({ needsApproval: true, approvalOptions: { edit: true }, renderArguments });
    const chat = await mount(() => ({ tools: [tool] }));
    chat.respond(callEvent('a', 'query', ARGS), FINISH);
    await expect.element(text('SQL select 1')).toBeVisible();
    expect(text('shop').query()).toBeNull();
    await button('All arguments').click();
    await expect.element(text('shop')).toBeVisible();
    await button('Edit').click();
    await page.getByRole('textbox', { name: /sql/i }).fill('select 2');
    await button('Allow').click();
    await chat.untilRequest(2);
    expect(tool.execute.mock.calls[0][0]).toEqual({ ...ARGS, sql: 'select 2' });
  });

  test.each(FALLBACKS)('falls back to the plain arguments when it %s', async (_case, renderArguments) => {
    await render(<ToolCallCard toolCall={call('approval_requested')} renderArguments={renderArguments} />);
    await expect.element(text('shop')).toBeVisible();
    expect(button('All arguments').query()).toBeNull();
  });

  test('never gets arguments that are partial or invalid', async () => {
    const draw = vi.fn(renderArguments);
    const invalid = call('error', { inputErrors: [{ path: 'sql', message: 'Missing' }] });
    await render(
      <>
        {[call('pending'), invalid].map((each) => (
          <ToolCallCard key={each.status} toolCall={each} renderArguments={draw} defaultOpen />
        ))}
      </>,
    );
    expect([draw.mock.calls.length, text('shop').elements().length]).toEqual([0, 2]);
  });
});

describe('renderResult', () => {
  function Counter({ result }) {
    const [count, setCount] = useState(0);
    return <button onClick={() => setCount(count + 1)}>{`${result} ${count}`}</button>;
  }

  test('opens the card, and keeps its state when the function is written inline', async () => {
    const card = () => <ToolCallCard toolCall={call('completed')} renderResult={(props) => Counter(props)} />;
    const screen = await render(card());
    await button('Plain 0').click();
    await screen.rerender(card());
    await expect.element(button('Plain 1')).toBeVisible();
    await button('Arguments').click();
    await expect.element(text('shop')).toBeVisible();
  });

  test.each(FALLBACKS.slice(0, 2))('shows the plain result when it %s', async (_case, renderResult) => {
    await render(<ToolCallCard toolCall={call('completed')} renderResult={renderResult} />);
    await expect.element(text('Plain')).toBeVisible();
  });

  function Group() {
    return <ToolCallGroup toolCalls={callsOf(useAgentChat().messages)} />;
  }

  test('a folded group shows each of its calls, whatever it draws, and reports what it throws', async () => {
    const onEvent = vi.fn();
    const tool = queryTool({
      renderResult: ({ args }) => (args.db === 'shop' ? <p>Drawn</p> : args.db === 'bad' && throws()),
    });
    const chat = await mount(() => ({ tools: [tool], onEvent }), <Group />);
    chat.respond(...['none', 'bad', 'shop'].map((db) => callEvent(db, 'query', { ...ARGS, db })), FINISH);
    await expect.element(text('Drawn')).toBeVisible();
    await expect
      .poll(() => [...document.querySelectorAll('.tc-card')].filter((card) => card.checkVisibility()).length)
      .toBe(3);
    expect(onEvent).toHaveBeenCalledWith({
      type: 'render_error',
      data: expect.objectContaining({ toolCallId: 'bad' }),
    });
  });
});

describe('ToolCallView without a provider', () => {
  test("gives its handlers to a render's actions", async () => {
    const onApprove = vi.fn();
    const tool = { render: ({ onApprove }) => <button onClick={onApprove}>Run</button> };
    await render(<ToolCallView toolCall={call('approval_requested')} tool={tool} onApprove={onApprove} />);
    await button('Run').click();
    expect(onApprove.mock.calls.map(([id]) => id)).toEqual(['a']);
  });

  test("falls back to the stock card, with the tool's title, masks and options", async () => {
    const onReject = vi.fn((id, options) => [id, options]);
    const tool = {
      displayName: 'Run query',
      sensitive: ['db'],
      approvalOptions: { reason: true },
      render: () => null,
    };
    await render(<ToolCallView toolCall={call('approval_requested')} tool={tool} onReject={onReject} />);
    await page.getByRole('group', { name: 'Run query' }).getByRole('textbox').fill('Not now');
    expect(document.body.textContent).not.toContain('shop');
    await button('Deny').click();
    expect(onReject.mock.calls).toEqual([['a', { reason: 'Not now' }]]);
  });

  test('its custom result stays in view in a folded group', async () => {
    const tool = { renderResult: ({ toolCall }) => toolCall.id === 'b' && <p>Drawn</p> };
    const calls = ['a', 'b', 'c'].map((id) => call('completed', { id }));
    await render(
      <ToolCallGroup toolCalls={calls}>
        {(each) => <ToolCallView toolCall={each} tool={tool} />}
      </ToolCallGroup>,
    );
    await expect.element(text('Drawn')).toBeVisible();
  });
});

test('a result that only repeats the end of the log shows once', async () => {
  await render(
    <ToolCallCard
      toolCall={call('completed', { output: 'Start\nAll good', result: 'All good' })}
      defaultOpen
    />,
  );
  await expect.element(text('All good')).toBeVisible();
  expect(text('Result').query()).toBeNull();
});
