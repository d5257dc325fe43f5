import { createRef } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import { ValueView } from 'toolcards';
import 'toolcards/styles.css';

const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
const focused = () => document.activeElement?.textContent;
const tree = { order: { address: { city: 'Lisbon', zip: 1100 }, paid: true } };
const intoContent = '{Tab}{Tab}{Tab}';

afterEach(() => {
  vi.restoreAllMocks();
});

test.each([
  ['ltr', '{ArrowRight}', '{ArrowLeft}'],
  ['rtl', '{ArrowLeft}', '{ArrowRight}'],
])('the keyboard walks and folds a tree (%s)', async (dir, inward, outward) => {
  await render(<ValueView dir={dir} value={tree} />);
  await userEvent.keyboard(intoContent);
  expect(focused()).toBe('address 2 fields');
  await userEvent.keyboard(`${inward}{ArrowDown}`);
  expect(focused()).toBe('zip 1100');
  await userEvent.keyboard(outward + outward);
  expect(document.activeElement).toHaveAttribute('aria-expanded', 'false');
  expect(focused()).toBe('address 2 fields');
  expect(document.body.textContent).not.toContain('Lisbon');
  await userEvent.keyboard('{Enter}{End}');
  expect(focused()).toBe('paid true');
  await userEvent.keyboard('{Home}{ArrowDown}');
  expect(focused()).toBe('city Lisbon');
  expect(document.querySelectorAll('[role=treeitem][tabindex="0"]')).toHaveLength(1);
});

test('a tree opens beyond its budget, in depth and in length', async () => {
  let deep: unknown = 'core';
  for (let level = 0; level < 20; level++) deep = [deep];
  const screen = await render(<ValueView value={deep} />);
  expect(screen.container.textContent).not.toContain('core');
  await userEvent.keyboard(`${intoContent}{End}{ArrowRight}{End}`);
  expect(focused()).toBe('0 core');

  await screen.rerender(
    <ValueView key="long" value={[Array.from({ length: 200 }, (_, index) => `n${index}`)]} />,
  );
  page.getByRole('treeitem').last().element().focus();
  expect(focused()).toBe('Show more (52 items left)');
  await userEvent.keyboard('{Enter}');
  expect(focused()).toBe('148 n148');
});

test('the rest of a table is offered, and focus stays in the view when the offer goes', async () => {
  const { container } = await render(
    <ValueView label="Result" value={Array.from({ length: 100 }, (_, id) => ({ id }))} />,
  );
  await expect.element(page.getByText('Result · 100 rows')).toBeVisible();
  await userEvent.keyboard(`${intoContent}{Tab}`);
  expect(focused()).toBe('Show more (25 rows left)');
  await userEvent.keyboard('{Enter}');
  expect(container.querySelectorAll('tbody tr')).toHaveLength(100);
  expect(container.contains(document.activeElement)).toBe(true);
});

test('the raw view is the JSON of ordinary data, left to right, and bounded', async () => {
  const value = { a: [1, '1', { 'b"': null }], c: {}, d: 'x\ny', e: [] };
  const screen = await render(<ValueView dir="rtl" label="Result" value={value} />);
  await userEvent.keyboard('{Tab}{Enter}{Tab}{Tab}');
  expect(focused()).toBe(JSON.stringify(value, null, 2));
  expect(document.activeElement).toHaveAttribute('dir', 'ltr');
  expect(document.activeElement).toHaveAccessibleName('Result');
  await screen.rerender(<ValueView dir="rtl" label="Result" value={Array(1e6).fill(0)} />);
  await expect.element(button('Show more (999,851 items left)')).toBeInTheDocument();
});

test('a secret is in the page only while revealed, in the raw view too', async () => {
  const { container } = await render(<ValueView value={{ token: 'hush' }} sensitive={['token']} />);
  for (let view = 0; view < 2; view++) {
    expect(container.innerHTML).not.toContain('hush');
    button('Reveal token').element().focus();
    await userEvent.keyboard('{Enter}');
    expect(container.textContent).toContain('hush');
    await userEvent.keyboard('{Enter}');
    await button('Raw JSON').click();
  }
});

test('a reveal does not pass to another key in the same place', async () => {
  const screen = await render(<ValueView value={{ a: 'one' }} sensitive={['a', 'b']} />);
  await button('Reveal a').click();
  await screen.rerender(<ValueView value={{ b: 'hush' }} sensitive={['a', 'b']} />);
  expect(screen.container.innerHTML).not.toContain('hush');
});

test('copy gives all of a value, and its name says when it masks', async () => {
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  const rows = Array.from({ length: 1000 }, (_, id) => id);
  await render(<ValueView value={{ token: 'hush', rows }} sensitive={['token']} />);
  await button('Copy, with sensitive values masked').click();
  expect(JSON.parse(write.mock.calls[0]![0])).toEqual({ token: '••••••••', rows });
  await expect.element(button('Copied')).toBeVisible();
  await button('Reveal token').click();
  await button('Copy token').click();
  expect(write).toHaveBeenLastCalledWith('hush');
});

test('a refused copy says so', async () => {
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Not allowed'));
  await render(<ValueView value={1} />);
  await userEvent.keyboard('{Tab}{Tab}{Enter}');
  await expect.element(button('Could not copy')).toHaveFocus();
});

test('at 320 px nothing overflows, a long text scrolls, and the columns of two views line up', async () => {
  const { container } = await render(
    <div style={{ width: 320 }}>
      <ValueView value={{ to: 'x'.repeat(100), body: 'line\n'.repeat(500), last: 1 }} />
      <ValueView
        label="Result"
        value={{ ['k'.repeat(80)]: 1, rows: [{ a: 'y'.repeat(90), b: 'z'.repeat(90) }], tree }}
      />
    </div>,
  );
  const frame = container.firstElementChild!;
  expect(frame.scrollWidth).toBe(320);
  const starts = [...frame.querySelectorAll('dt + dd')].map((cell) => cell.getBoundingClientRect().left);
  expect(new Set(starts).size).toBe(1);
  const body = page.getByRole('group', { name: 'Body' }).element();
  expect(body.clientHeight).toBeLessThan(200);
  await userEvent.keyboard(`${intoContent}{End}`);
  await expect.poll(() => body.scrollTop).toBeGreaterThan(0);
});

test('a streaming string changes only its count once past the bound', async () => {
  const screen = await render(<ValueView value={{ body: 'x'.repeat(5000) }} />);
  const changed: (string | null)[] = [];
  new MutationObserver((records) => changed.push(...records.map(({ target }) => target.textContent))).observe(
    screen.container,
    { subtree: true, childList: true, characterData: true, attributes: true },
  );
  await screen.rerender(<ValueView value={{ body: 'x'.repeat(5020) }} />);
  await expect.poll(() => changed).toEqual(['Show more (1,020 characters left)']);
});

test('the ref, the class and other props reach the root', async () => {
  const ref = createRef<HTMLDivElement>();
  await render(<ValueView ref={ref} value={1} className="mine" id="total" />);
  expect(ref.current).toHaveClass('tc-value', 'mine');
  expect(ref.current?.id).toBe('total');
});
