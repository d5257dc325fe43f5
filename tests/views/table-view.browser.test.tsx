import { TableView, ToolCallCard, ValueView } from 'toolcards';
import 'toolcards/styles.css';
import { afterEach, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import { CallScope } from '../../src/primitives/call-scope';

const numbered = (length) => Array.from({ length }, (_, id) => ({ id, name: `row ${id}` }));
const button = (name) => page.getByRole('button', { name });
const find = (selector) => document.querySelector(selector);
const firstCell = () => find('td').textContent;
const call = (fields) => ({ id: 'a', name: 'query', status: 'completed', arguments: {}, ...fields });

afterEach(() => vi.restoreAllMocks());

test('the keyboard sorts all rows upwards, downwards and back, and scrolls under a head that stays', async () => {
  await render(<TableView rows={[{ id: 7, name: 'first' }, ...numbered(1000)]} />);
  await userEvent.keyboard('{Tab}{Tab}{Enter}');
  expect([firstCell(), find('th').ariaSort]).toEqual(['0', 'ascending']);
  await userEvent.keyboard(' ');
  expect([firstCell(), find('th').ariaSort]).toEqual(['999', 'descending']);
  await userEvent.keyboard('{Enter}');
  expect([firstCell(), find('th').ariaSort]).toEqual(['7', null]);

  await userEvent.keyboard('{Shift>}{Tab}{/Shift}{End}');
  await expect.poll(() => find('tbody').rows.length).toBe(250);
  expect(find('th').getBoundingClientRect().top).toBe(find('.tc-table-scroller').getBoundingClientRect().top);
});

test('the foot counts what is in view, in the panel and in its dialog', async () => {
  await render(<TableView rows={numbered(12)} />);
  expect(find('.tc-panel-foot').textContent).toMatch(/^[5-9] of 12 rows$/);
  await button('Enlarge').click();
  await expect.poll(() => find('[role=dialog] .tc-panel-foot').textContent).toMatch(/^12 rows/);
  await userEvent.keyboard('{Escape}');
  await expect.element(button('Enlarge')).toHaveFocus();
});

test('an approval warns of columns past the edge, and marks what cannot be seen', async () => {
  const row = { user: 'ad\u200bmin ', a: 'x'.repeat(30), b: 'y'.repeat(300) };
  await render(
    <CallScope call={call({ status: 'approval_requested' })}>
      <TableView rows={[row]} style={{ width: 300 }} />
    </CallScope>,
  );
  expect(find('.tc-out-of-view').textContent).toContain('2 columns out of view');
  expect(firstCell()).toBe('"adU+200Bmin "');
  expect(find('.tc-spaces')).not.toBeNull();
  await button('Show more (60 characters left)').click();
  expect(find('tbody').textContent).toContain(row.b);
});

test('a secret stays out of the cells, the copy and the file until it is revealed', async () => {
  const copy = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  const save = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  const result = [{ token: 'sk-live-1', note: 'a' }, { note: 'has sk-live-1' }];
  const { container } = await render(<ToolCallCard open toolCall={call({ result, sensitive: ['token'] })} />);
  const table = page.elementLocator(await vi.waitUntil(() => find('.tc-table'), 10_000));
  await table.getByRole('button', { name: 'Save as CSV' }).click();
  const [{ href, download }] = save.mock.contexts;
  expect(download).toBe('Table.csv');
  expect(await (await fetch(href)).text()).toBe('token,note\r\n••••••••,a\r\n,has ••••••••\r\n');
  await button('Copy, with sensitive values masked').last().click();
  expect(copy).toHaveBeenLastCalledWith('token\tnote\r\n••••••••\ta\r\n\thas ••••••••');
  expect(container.innerHTML).not.toContain('sk-live');
  await button('Show sensitive values').click();
  expect(firstCell()).toBe('sk-live-1');
});

test('the table says so when a copy got an apostrophe, and only then', async () => {
  const copy = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  const view = await render(<TableView rows={[{ a: '-12%', b: 'a; -b', c: '=1' }]} />);
  await button('Copy').click();
  expect(copy).toHaveBeenLastCalledWith("a\tb\tc\r\n-12%\ta;' -b\t'=1");
  await expect.element(page.getByRole('alert')).toHaveTextContent('added to 2 cells');
  await view.rerender(<TableView rows={[{ a: '-12%' }]} />);
  await button(/^Cop/).click();
  expect(find('[role=alert]')).toBeNull();
});

test('odd rows and cells are drawn, and a large cell opens on a press', async () => {
  const loop = {};
  loop.self = loop;
  const broken = Object.defineProperty({}, 'a', { enumerable: true, get: () => JSON.parse('{') });
  await render(<TableView rows={[{ a: loop }, null, broken, { a: numbered(500) }]} />);
  expect(firstCell()).toBe('{"self": "[Circular]"}');
  await button('Show more (500 items left)').click();
  expect(find('td .tc-value').textContent).toContain('row 3');
});

test('a table in ValueView keeps its shape and height when Show more brings rows that do not fit', async () => {
  await render(<ValueView value={[...numbered(60), { id: { deep: { er: 1 } } }, 'the end']} />);
  const { offsetHeight } = find('.tc-value-rows');
  await button(/Show more/).click();
  expect(find('.tc-value-content').dataset.shape).toBe('table');
  expect(find('tbody').rows).toHaveLength(62);
  expect(find('tbody').lastChild.textContent).toBe('the end');
  expect(find('.tc-value-rows').offsetHeight).toBe(offsetHeight);
  expect(offsetHeight).toBeLessThan(450);
});

test('each column shows that it sorts before it is touched', async () => {
  await render(<TableView rows={numbered(3)} />);
  const signs = () => [...document.querySelectorAll('th svg')];
  expect(signs().map((sign) => sign.checkVisibility({ visibilityProperty: true }))).toEqual([true, true]);
  const unsorted = signs()[0].innerHTML;
  await button('Id').click();
  expect(signs().map((sign) => sign.innerHTML === unsorted)).toEqual([false, true]);
});

test("a card's table has one Copy, and the raw JSON has its own without moving the toggle", async () => {
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  await render(<ToolCallCard toolCall={call({ result: numbered(2) })} defaultOpen />);
  await expect.element(button('Save as CSV')).toBeVisible();
  await button('Copy').click();
  const { x } = button('Raw JSON').element().getBoundingClientRect();
  await button('Raw JSON').click();
  expect(button('Raw JSON').element().getBoundingClientRect().x).toBe(x);
  await button('Copy').click();
  const [cells, json] = write.mock.calls.flat();
  expect([cells.includes('\t'), JSON.parse(json)]).toEqual([true, numbered(2)]);
});
