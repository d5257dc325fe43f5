import { askUserTool, createToolHelper, QuestionView, ToolCallCard, ToolCallGroup } from 'toolcards';
import { Agent } from 'toolcards/core';
import { scriptedTransport } from 'toolcards/transports';
import { expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page } from 'vitest/browser';
import { z } from 'zod';
import { callEvent, FINISH } from '../../core/harness';
import { mount } from '../../provider/harness';

const tool = createToolHelper();
const button = (name) => page.getByRole('button', { name, exact: true });

/** A tool whose agent makes one call to `inner`. */
function delegate(name, inner, input = {}, fields = {}) {
  return tool({
    name,
    description: 'Delegates.',
    parameters: z.object({ token: z.string().optional() }),
    async execute(_args, _context, { attach }) {
      const transport = scriptedTransport([{ toolCalls: [{ name: inner.name, input }] }, 'Found.']);
      const agent = new Agent({ transport, tools: [inner] });
      attach(agent);
      await agent.sendMessage('Go');
      return 'Reported';
    },
    ...fields,
  });
}

function dropTool(fields = {}) {
  return tool({
    name: 'drop',
    displayName: 'Drop table',
    description: 'Drops.',
    parameters: z.object({ table: z.string() }),
    needsApproval: true,
    execute: vi.fn(() => 'Dropped'),
    ...fields,
  });
}

async function start(outer, { input = {}, props = {} } = {}) {
  const chat = await mount(() => ({ tools: [outer], ...props }));
  chat.respond(callEvent('a', outer.name, input), FINISH);
  return chat;
}

test("a sub-call's editor has its own tool's schema", async () => {
  const drop = dropTool({
    approvalOptions: { edit: true },
    parameters: z.object({ table: z.string(), note: z.string().optional() }),
  });
  const chat = await start(delegate('research', drop, { table: 'logs' }));
  await button('Edit').click();
  await page.getByRole('textbox', { name: /note/i }).fill('old');
  await button('Allow').click();
  await chat.untilRequest(2);
  expect(drop.execute.mock.calls[0][0]).toEqual({ table: 'logs', note: 'old' });
});

const QUESTION = { question: 'Which one?', choices: [{ label: 'Old' }, { label: 'New' }] };

const call = (id, status, fields = {}) => ({ id, name: `tool_${id}`, arguments: {}, status, ...fields });

test("without a provider the card's handlers reach its sub-calls, and Allow all does not", async () => {
  const onApprove = vi.fn();
  const parent = call('p', 'executing', { subCalls: [call('s', 'approval_requested')] });
  const calls = [call('x', 'approval_requested'), call('y', 'approval_requested'), parent];
  await render(<ToolCallGroup toolCalls={calls} onApprove={onApprove} />);
  await button('Allow all (2)').click();
  await page.getByRole('group', { name: 'Asked by tool_p' }).getByRole('button', { name: 'Allow' }).click();
  expect(onApprove.mock.calls.map(([id]) => id)).toEqual(['x', 'y', 's']);
});

test('earlier rows wait behind a button, except one that failed', async () => {
  const subCalls = Array.from({ length: 10 }, (_, n) => call(`${n}`, n === 1 ? 'error' : 'completed'));
  await render(<ToolCallCard toolCall={call('p', 'executing', { subCalls })} />);
  const titles = () =>
    [...document.querySelectorAll('.tc-sub-calls .tc-title')]
      .map((title) => title.textContent.slice(5))
      .join('');
  expect(titles()).toBe('1456789');
  await button('3 earlier calls').click();
  expect(titles()).toBe('0123456789');
});

test.each(['executing', 'error', 'stopped'])(
  'output and a provisional result need no click while %s',
  async (status) => {
    await render(
      <ToolCallCard toolCall={call('p', status, { output: 'Step one\n', partialResult: 'Two rows' })} />,
    );
    await expect.element(page.getByText('Step one')).toBeVisible();
    await expect.element(page.getByText('Two rows')).toBeVisible();
  },
);

test('a running card does not count the time that a person took', async () => {
  await render(
    <ToolCallCard
      toolCall={call('p', 'executing', { startedAt: Date.now() - 600_000, pausedMs: 597_000 })}
    />,
  );
  await expect.element(page.getByText(/^[3-9]\s?s/)).toBeVisible();
});

test('a render may answer with its own controls, inside a QuestionView', async () => {
  const render = ({ toolCall: { question }, actions }) =>
    question && (
      <QuestionView question={question}>
        <button onClick={() => actions.answer('Old')}>Keep</button>
      </QuestionView>
    );
  const chat = await start({ ...askUserTool(), render }, { input: QUESTION });
  await expect.element(page.getByText('Which one?')).toBeVisible();
  expect(button('Skip').query()).toBeNull();
  await button('Keep').click();
  await chat.untilRequest(2);
  expect(chat.requests[1].messages.at(-1).toolCalls[0].output).toEqual({ answer: 'Old' });
});

test('a question that a tool passes on from a server can also be cancelled', async () => {
  const onCancel = vi.fn();
  const question = { message: 'Your name?', schema: { type: 'string' }, source: 'Files' };
  await render(
    <ToolCallCard toolCall={call('p', 'executing', { question })} onAnswer={() => {}} onCancel={onCancel} />,
  );
  await button('Cancel').click();
  expect(onCancel.mock.calls).toEqual([['p']]);
});

test('a folded call that is done says how many of its sub-calls were not', async () => {
  const subCalls = ['completed', 'error', 'denied', 'denied'].map((status, index) =>
    call(`s${index}`, status),
  );
  await render(<ToolCallCard toolCall={call('p', 'completed', { subCalls })} />);
  await expect.element(page.getByText('4 calls · 1 failed · 2 denied')).toBeVisible();
});

test('sub-calls that came to nothing are not counted as if they were sources', async () => {
  const sources = [{ title: 'Guide', sourceUrl: 'https://example.com' }];
  const withSubCall = (status) => call(status, 'completed', { sources, subCalls: [call('s', status)] });
  await render(
    <>
      <ToolCallCard toolCall={withSubCall('completed')} />
      <ToolCallCard toolCall={withSubCall('error')} />
    </>,
  );
  expect([...document.querySelectorAll('.tc-header-detail')].map((each) => each.textContent)).toEqual([
    '1 source',
    '1 source · 1 call · 1 failed',
  ]);
});

test('those counts stay inside a narrow card', async () => {
  const subCalls = ['completed', 'error', 'denied', 'stopped'].flatMap((status) =>
    Array.from({ length: 10 }, (_, index) => call(`${status}${index}`, status)),
  );
  await render(<ToolCallCard style={{ width: 288 }} toolCall={call('p', 'completed', { subCalls })} />);
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  expect(box('.tc-header-detail').right).toBeLessThanOrEqual(box('.tc-chevron').left);
  expect(box('.tc-chevron').right).toBeLessThan(box('.tc-card').right);
});
