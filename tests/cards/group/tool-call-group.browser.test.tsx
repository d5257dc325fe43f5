import { ToolCallCard, ToolCallGroup } from 'toolcards';
import 'toolcards/styles.css';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { render } from 'vitest-browser-react';

const call = (id, status, fields = {}) => ({ id, name: id, status, arguments: {}, ...fields });
const shown = () => [...document.querySelectorAll('.tc-card .tc-title')].map((title) => title.textContent);
const row = page.getByRole('button', { name: /tool calls/ });

test('folded, it shows what failed, waits or may have taken effect, and counts the rest', async () => {
  const calls = [
    call('done', 'completed'),
    call('failed', 'error'),
    call('never-ran', 'stopped'),
    call('cut-short', 'stopped', { startedAt: 1 }),
    call('waiting', 'approval_requested'),
  ];
  await render(<ToolCallGroup toolCalls={calls} />);
  await expect.element(page.getByRole('group', { name: '5 tool calls' })).toBeVisible();
  await expect.element(row).toHaveTextContent(/1 done.*1 failed.*2 stopped/);
  expect(shown()).toEqual(['failed', 'cut-short', 'waiting']);

  await userEvent.keyboard('{Tab}{Enter}');
  await expect.element(row).toHaveAttribute('aria-expanded', 'true');
  expect(shown()).toHaveLength(5);
  await userEvent.keyboard(' ');
  expect(shown()).toEqual(['failed', 'cut-short', 'waiting']);
});

test('a card stays, with the focus, after it is allowed in a folded group', async () => {
  const group = (status) => (
    <ToolCallGroup toolCalls={[call('a', 'completed'), call('b', status)]} open={false}>
      {(toolCall) => <ToolCallCard toolCall={toolCall} onApprove={() => {}} />}
    </ToolCallGroup>
  );
  const screen = await render(group('approval_requested'));
  page.getByRole('button', { name: 'Allow' }).element().focus();
  await screen.rerender(group('completed'));
  expect(shown()).toEqual(['a', 'b']);
  expect(document.activeElement.closest('.tc-card')).not.toBeNull();
});

const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect().toJSON();
const named = (name, id, fields) => call(id, 'completed', { name, ...fields });

test('a card in use keeps its place and the focus when more calls arrive', async () => {
  const screen = await render(<ToolCallGroup toolCalls={[call('a', 'pending')]} />);
  expect(row.query()).toBeNull();
  await userEvent.keyboard('{Tab}');
  const [focused, box] = [document.activeElement, boxOf('.tc-card')];
  await screen.rerender(<ToolCallGroup toolCalls={['a', 'b', 'c'].map((id) => call(id, 'pending'))} />);
  await expect.element(row).toBeVisible();
  expect(document.activeElement).toBe(focused);
  expect([shown(), boxOf('.tc-card')]).toEqual([['a'], box]);
});

test('a failure that showed alone keeps its place when more calls arrive', async () => {
  const failed = call('a', 'error', { error: 'No.' });
  const screen = await render(<ToolCallGroup toolCalls={[failed]} />);
  const box = boxOf('.tc-card');
  await screen.rerender(<ToolCallGroup toolCalls={[failed, call('b', 'executing')]} />);
  expect(boxOf('.tc-card')).toEqual(box);
});

test('the header names the tools, and counts time side by side once and gaps not at all', async () => {
  const calls = [
    named('Read', 'a', { startedAt: 1000, durationMs: 2000 }),
    named('Read', 'b', { startedAt: 1500, durationMs: 1000 }),
    named('Query', 'c', { startedAt: 60_000, durationMs: 3000 }),
  ];
  await render(<ToolCallGroup toolCalls={calls} />);
  expect(row.element().querySelector('.tc-title').textContent).toBe('Read ×2, Query');
  expect(row.element().querySelector('.tc-header-detail').textContent).toMatch(/^5\.0\ss$/);
});

test('the header shows the running call, with its secrets masked', async () => {
  const args = { path: 'db.ts', token: 'hunter22', url: 'x?t=hunter22' };
  const running = call('Fetch', 'executing', { arguments: args, sensitive: ['token'] });
  await render(<ToolCallGroup toolCalls={[named('Read', 'a'), running]} />);
  await expect.element(row).toHaveTextContent('Fetch · db.ts');
  expect(document.body.innerHTML).not.toContain('hunter22');
});

test.each([
  [320, 'ltr'],
  [320, 'rtl'],
  [420, 'ltr'],
])('at %i px, %s, the box stays the same as calls join and end', async (width, dir) => {
  const group = (toolCalls) => (
    <div style={{ width }} dir={dir}>
      <ToolCallGroup toolCalls={toolCalls} />
    </div>
  );
  const calls = [call('Read', 'executing')];
  const screen = await render(group([...calls]));
  const box = boxOf('.tc-group');
  for (const name of ['Search the whole code base', 'Fetch a page', 'Run a long query']) {
    for (const status of ['pending', 'executing', 'completed']) {
      const next = call(name, status, { arguments: { text: 'long '.repeat(12) }, durationMs: 12_300 });
      await screen.rerender(group([...calls, next]));
      expect(boxOf('.tc-group')).toEqual(box);
      expect(row.element().scrollWidth).toBeLessThanOrEqual(width);
    }
    calls.push(call(name, 'denied'));
  }
});

test('a waiting call stands between the rows, and keeps what was typed as others join', async () => {
  const group = (...more) => (
    <ToolCallGroup
      defaultOpen
      toolCalls={[named('a', 'a'), named('b', 'b'), call('c', 'approval_requested'), ...more]}
    >
      {(toolCall) => (
        <ToolCallCard toolCall={toolCall}>{toolCall.id === 'c' && <input aria-label="Note" />}</ToolCallCard>
      )}
    </ToolCallGroup>
  );
  const screen = await render(group());
  await page.getByLabelText('Note').fill('Mine');
  const box = boxOf('input');
  await screen.rerender(group(named('d', 'd'), named('e', 'e')));
  const variants = [...document.querySelectorAll('.tc-card')].map((card) => card.dataset.variant);
  expect(shown()).toEqual(['a', 'b', 'c', 'd', 'e']);
  expect(variants).toEqual(['row', 'row', undefined, 'row', 'row']);
  expect([document.activeElement.value, boxOf('input')]).toEqual(['Mine', box]);
});

test.each([
  ['folds', {}, 0, 'closed'],
  ['stays open if the person opened it', {}, 2, 'open'],
  ['stays open with a custom result', { renderResult: () => <p>Sunny</p> }, 0, 'open'],
])('once it is done, a card that opened for an approval %s', async (_name, props, clicks, state) => {
  const card = (status) => <ToolCallCard toolCall={call('a', status)} {...props} />;
  const screen = await render(card('approval_requested'));
  for (let count = 0; count < clicks; count++) await userEvent.keyboard(count ? '{Enter}' : '{Tab}{Enter}');
  await screen.rerender(card('executing'));
  expect(document.querySelector('.tc-card').dataset.state).toBe('open');
  await screen.rerender(card('completed'));
  expect(document.querySelector('.tc-card').dataset.state).toBe(state);
});
