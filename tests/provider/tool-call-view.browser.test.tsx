import { lazy, useState } from 'react';
import { ToolCallCard, ToolCallView, useToolCall } from 'toolcards';
import { afterEach, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { z } from 'zod';
import { callEvent, FINISH, makeTool } from '../core/harness';
import { mount } from './harness';

const card = page.getByRole('group');
const allow = page.getByRole('button', { name: 'Allow' });
const remove = (fields) => makeTool('remove', { needsApproval: true, ...fields });

async function called(fields, props = {}) {
  const app = await mount(() => ({ tools: [remove(fields)], ...props }));
  app.respond(callEvent('a', 'remove', { id: 'inv_1' }), FINISH);
  return app;
}

afterEach(() => vi.restoreAllMocks());

test.each([null, undefined, false])(
  'a render that returns %s falls back for that status only',
  async (nothing) => {
    await called({
      render: ({ status, result }) => (status === 'completed' ? <p>Result: {result}</p> : nothing),
    });
    await allow.click();
    await expect.element(page.getByText('Result: ok')).toBeVisible();
    await expect.element(card).not.toBeInTheDocument();
  },
);

test('JSX that draws nothing is respected, except while the call waits', async () => {
  const render = vi.fn(() => <></>);
  await called({ render });
  await page.getByRole('button', { name: 'Allow' }).click();
  await vi.waitUntil(() => render.mock.lastCall?.[0].status === 'completed');
  expect(document.querySelector('.tc-view').innerHTML).toBe('');
});

test('a child that throws gives the default card, one event, and another try at the next status', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const Broken = () => {
    throw new Error('Broken');
  };
  const onEvent = vi.fn();
  const app = await called(
    { render: ({ status }) => (status === 'approval_requested' ? <Broken /> : <p>Now {status}</p>) },
    { onEvent },
  );
  await expect.element(allow).toBeVisible();
  await app.rerender();
  await allow.click();
  await expect.element(page.getByText('Now completed')).toBeVisible();
  expect(onEvent.mock.calls.flat().filter((event) => event.type === 'render_error')).toMatchObject([
    {
      data: { toolCallId: 'a', toolName: 'remove', status: 'approval_requested', error: new Error('Broken') },
    },
  ]);
});

test('a render that suspends gives the default card until it resolves, and keeps the focus', async () => {
  let load;
  const Late = lazy(() => new Promise((resolve) => (load = resolve)));
  await called({ render: () => <Late /> });
  await expect.element(allow).toBeVisible();
  allow.element().focus();
  load({ default: () => <p>Loaded</p> });
  await expect.element(page.getByText('Loaded')).toBeVisible();
  expect(document.activeElement.className).toBe('tc-view');
});

test('a render may put our frame around its own body', async () => {
  await called({
    displayName: 'Remove',
    render: ({ toolCall }) => <ToolCallCard toolCall={toolCall}>Mine</ToolCallCard>,
  });
  await expect.element(page.getByRole('group', { name: 'Remove' }).getByText('inv_1')).toBeVisible();
  await allow.click();
  await expect.element(card).toHaveAttribute('data-status', 'completed');
  await expect.element(card).toHaveTextContent('Mine');
});

test('render never sees arguments that are partial or invalid', async () => {
  const render = vi.fn(() => <p>Custom</p>);
  const app = await mount(() => ({ tools: [remove({ render, parameters: z.object({ id: z.number() }) })] }));
  app.respond(
    { type: 'tool_call_start', id: 'a', name: 'remove' },
    { type: 'tool_call_delta', id: 'a', delta: '{"id":"x' },
  );
  await expect.element(card).toHaveAttribute('data-status', 'pending');
  app.respond({ type: 'tool_call_delta', id: 'a', delta: '"}' }, FINISH);
  await expect.element(card).toHaveAttribute('data-status', 'error');
  expect(render).not.toHaveBeenCalled();
});

test('renderStreaming shows partial arguments, and render takes over after pending', async () => {
  const app = await mount(() => ({
    tools: [remove({ renderStreaming: ({ args }) => <p>Typing {args.id}</p>, render: () => <p>Whole</p> })],
  }));
  app.respond(
    { type: 'tool_call_start', id: 'a', name: 'remove' },
    { type: 'tool_call_delta', id: 'a', delta: '{"id":"in' },
  );
  await expect.element(page.getByText('Typing in')).toBeVisible();
  app.respond({ type: 'tool_call_delta', id: 'a', delta: 'v"}' }, FINISH);
  await expect.element(page.getByText('Whole')).toBeVisible();
});

test('text typed into a renderer survives a status change and a recreated tools array', async () => {
  const app = await mount(() => ({
    tools: [
      remove({
        render: function Note({ status, onApprove }) {
          const [note, setNote] = useState('');
          return (
            <div>
              <input aria-label="Note" value={note} onChange={(event) => setNote(event.target.value)} />
              <button onClick={onApprove}>Allow</button>
              <p>Is {status}</p>
            </div>
          );
        },
      }),
    ],
  }));
  app.respond(callEvent('a', 'remove'), FINISH);
  await page.getByLabelText('Note').fill('Keep me');
  await app.rerender();
  await allow.click();
  await expect.element(page.getByText('Is completed')).toBeVisible();
  await expect.element(page.getByLabelText('Note')).toHaveValue('Keep me');
});

test.each([
  ['custom to default', ({ onApprove }) => onApprove && <button onClick={onApprove}>Allow</button>],
  ['default to custom', ({ status }) => status !== 'approval_requested' && <p>Mine</p>],
])('the wrapper takes the focus in a swap from %s', async (_name, render) => {
  const app = await called({ render });
  await expect.element(allow).toBeVisible();
  allow.element().focus();
  await userEvent.keyboard('{Enter}');
  await app.untilRequest(2);
  expect(document.activeElement.className).toBe('tc-view');
});

test('a swap leaves the focus alone once the person has left', async () => {
  const app = await called({
    render: ({ onApprove }) => onApprove && <button onClick={onApprove}>Allow</button>,
  });
  await expect.element(allow).toBeVisible();
  allow.element().focus();
  allow.element().blur();
  await new Promise(requestAnimationFrame);
  app.chat.approveToolCall('a');
  await expect.element(card).toHaveAttribute('data-status', 'completed');
  expect(document.activeElement).toBe(document.body);
});

test('a card opened while arguments stream stays open when render first falls back', async () => {
  const app = await mount(() => ({ tools: [makeTool('find', { render: () => null })] }));
  app.respond({ type: 'tool_call_start', id: 'a', name: 'find' });
  await page.getByRole('button', { expanded: false }).click();
  app.respond(FINISH);
  await expect.element(card).toHaveAttribute('data-status', 'completed');
  await expect.element(page.getByRole('button', { expanded: true })).toBeVisible();
});

test('`card` replaces the default card and gets its props resolved', async () => {
  const Row = ({ toolCall, displayName, onApprove }) => (
    <button onClick={() => onApprove(toolCall.id)}>
      {displayName} {toolCall.status}
    </button>
  );
  await called({ displayName: 'Remove' }, { card: Row });
  await page.getByText('Remove approval_requested').click();
  await expect.element(page.getByText('Remove completed')).toBeVisible();
});

test('a framed body that arrives with the result shows without a click', async () => {
  const render = ({ status, toolCall }) =>
    status === 'completed' && <ToolCallCard toolCall={toolCall}>Mine</ToolCallCard>;
  await called({ needsApproval: false, render });
  await expect.element(page.getByText('Mine')).toBeVisible();
});

test('the card folds once it is done although a throwing render mounts it anew', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await called({ render: () => JSON.parse('{') });
  await allow.click();
  await expect.element(card).toHaveAttribute('data-status', 'completed');
  await expect.element(card).toHaveAttribute('data-state', 'closed');
});

test('a card that the person opened stays open although a throwing render mounts it anew', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const run = Promise.withResolvers();
  await called({ needsApproval: false, render: () => JSON.parse('{'), execute: () => run.promise });
  await expect.element(card).toHaveAttribute('data-status', 'executing');
  await card.getByRole('button', { expanded: false }).click();
  run.resolve('ok');
  await expect.element(card).toHaveAttribute('data-status', 'completed');
  await expect.element(card).toHaveAttribute('data-state', 'open');
});

test('`card` gets the call’s own title, tone and secrets joined with its tool’s', async () => {
  const Card = vi.fn(() => null);
  const toolCall = {
    id: 'a',
    name: 'remove',
    status: 'completed',
    arguments: {},
    displayName: 'Remove',
    tone: 'destructive',
    sensitive: ['pin', 'token'],
  };
  await mount(
    () => ({ tools: [remove({ tone: 'default', sensitive: ['token', 'key'] })], card: Card }),
    <ToolCallView toolCall={toolCall} />,
  );
  expect(Card.mock.lastCall[0]).toMatchObject({
    displayName: 'Remove',
    tone: 'destructive',
    sensitive: ['token', 'key', 'pin'],
  });
});

test('a destructive tool is offered no “Don’t ask again” unless it asks for that', async () => {
  await called({ tone: 'destructive', approvalOptions: { reason: true, edit: true } });
  await expect.element(allow).toBeVisible();
  expect(page.getByRole('checkbox').query()).toBeNull();
});

test.each([
  [true, { id: 'inv_1' }],
  [undefined, undefined],
])('`auditEvents: %s` reaches the agent', async (auditEvents, input) => {
  const onEvent = vi.fn();
  const app = await called({}, { auditEvents, onEvent });
  await allow.click();
  await app.untilRequest(2);
  expect(onEvent.mock.calls.flat().find(({ type }) => type === 'tool_approved').data.input).toEqual(input);
});

test('useToolCall keeps a call’s title, tone and secrets after its tool has gone', async () => {
  const fields = { displayName: 'Remove', tone: 'destructive', sensitive: ['id'] };
  let tools = [remove(fields)];
  const seen = vi.fn(() => null);
  const Mine = () => seen(useToolCall('a').meta);
  const app = await mount(() => ({ tools }), <Mine />);
  app.respond(callEvent('a', 'remove', { id: 'inv_1' }), FINISH);
  await expect.poll(() => seen.mock.lastCall[0]).toEqual(fields);
  tools = [];
  seen.mockClear();
  await app.rerender();
  expect(seen.mock.lastCall[0]).toEqual(fields);
});
