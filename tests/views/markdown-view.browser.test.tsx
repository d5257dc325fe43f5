import { renderToString } from 'react-dom/server';
import { MarkdownView, ToolCallView } from 'toolcards';
import 'toolcards/styles.css';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { page } from 'vitest/browser';

const MORE = ' and **bold** `code` [a link](https://example.com) &amp; more';

test.each([
  ['paragraph', 'Keep these words', `${MORE}\n- a list`],
  ['item of a list that turns loose', '- Keep these words', `${MORE}\n\n- next\n- last\n- one\n- more`],
  ['cell', '|a|b|\n|-|-|\n|Keep these words', `${MORE}|c|\n|d|e|\n|f|g|\n|h|i|`],
  ['heading', '# Keep these words', MORE],
  ['paragraph that grows long', `${'Start. '.repeat(138)}Keep these words`, ' go on.'.repeat(10)],
  ['code block', '```\nKeep these words', ' and more\nnext\nlast\n```'],
])('a selection in the arriving %s survives every piece', async (_kind, start, rest) => {
  const { container, rerender } = await render(<MarkdownView text={start} streaming />);
  const node = [...container.querySelectorAll('span')].findLast((span) =>
    span.textContent.includes('these'),
  ).firstChild;
  const at = node.textContent.indexOf('these');
  getSelection().setBaseAndExtent(node, at, node, at + 'these words'.length);
  for (let end = 1; end <= rest.length; end++) {
    await rerender(<MarkdownView text={start + rest.slice(0, end)} streaming />);
    expect(getSelection().toString(), rest.slice(0, end)).toBe('these words');
  }
  await rerender(<MarkdownView text={start + rest} />);
  expect(getSelection().toString()).toBe('these words');
});

const tableOf = (rows) =>
  `|Order|City|\n|-|-|\n${Array.from({ length: rows }, (_, row) => `|order ${row}|${'o'.repeat(1 + (row >> 3))}|\n`).join('')}`;

test('a long table is one table with even rows and shared columns, on the server too', async () => {
  const { container } = await render(<MarkdownView text={tableOf(100)} />);
  expect(page.getByRole('table').elements()).toHaveLength(1);
  const rows = page.getByRole('table').getByRole('row').elements();
  expect(rows.map((row) => row.rowIndex)).toEqual([...Array(101).keys()]);
  const cells = rows.slice(1, -1).map((row) => row.lastChild.getBoundingClientRect());
  expect(new Set(cells.map(({ left, height }) => `${left} ${height}`)).size).toBe(1);

  const served = document.createElement('div');
  served.innerHTML = renderToString(<MarkdownView text={tableOf(100)} />);
  expect(served.innerHTML).toBe(container.innerHTML);
});

test('a long table keeps a selection and the scroll position as it grows, and its rows can be found', async () => {
  const view = (rows) => (
    <div style={{ height: 200, overflow: 'auto' }}>
      <MarkdownView text={tableOf(rows)} streaming />
    </div>
  );
  const { container, rerender } = await render(view(60));
  const cell = (row) => page.getByText(`order ${row}`, { exact: true }).element().firstChild;
  getSelection().setBaseAndExtent(cell(30), 0, cell(59), 5);
  const selected = getSelection().toString();
  expect(selected.split('\n')).toHaveLength(30);
  container.firstChild.scrollTop = 500;
  for (let rows = 61; rows <= 70; rows++) await rerender(view(rows));
  expect(getSelection().toString()).toBe(selected);
  expect(container.firstChild.scrollTop).toBe(500);
  expect(window.find('order 69')).toBe(true);
});

test('the rest of a very long text is one press away', { timeout: 60_000 }, async () => {
  const { container } = await render(
    <MarkdownView text={`${`${'word '.repeat(190)}\n\n`.repeat(120)}The end`} />,
  );
  expect(container.textContent).not.toContain('The end');
  await page.getByRole('button', { name: /Show more/ }).click();
  await expect.poll(() => container.textContent.endsWith('The end')).toBe(true);
});

test("a call's secret is masked, in a link's address too, until it is revealed", async () => {
  const result = 'Use **abc-123** at [the page](https://example.com/?key=abc-123)';
  const call = { id: 'a', name: 'sign_in', status: 'completed', arguments: { token: 'abc-123' }, result };
  const tool = { sensitive: ['token'], render: ({ result }) => <MarkdownView text={result} /> };
  const { container } = await render(<ToolCallView toolCall={call} tool={tool} />);
  await expect.element(page.getByText('the page')).toBeVisible();
  expect(container.innerHTML).not.toContain('abc-123');
  expect(container.querySelector('a')).toBeNull();
  await page.getByRole('button').click();
  await expect.element(page.getByRole('link')).toHaveAttribute('href', 'https://example.com/?key=abc-123');
});
