// @vitest-environment jsdom
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { MediaView, PlanView, TableView, ToolCallCard } from 'toolcards';
import { expect, test, vi } from 'vitest';

const rows = [{ city: 'Oslo' }, { city: 'Bern' }];
const card = (result) => (
  <ToolCallCard open toolCall={{ id: 'a', name: 'q', status: 'completed', arguments: {}, result }} />
);

test.each([
  ['TableView', <TableView key="a" rows={rows} />],
  ['PlanView', <PlanView key="b" steps={[{ title: 'Oslo', status: 'done' }]} />],
  ['MediaView', <MediaView key="c" mediaType="image/png" url="/a.png" name="Oslo" />],
  ['a card', card(rows)],
])('%s draws on a server', (_name, view) => {
  expect(renderToString(view)).toContain('Oslo');
});

test('a card loads its table, which sorts and enlarges in jsdom', async () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  const page = document.body.appendChild(document.createElement('div'));
  const root = createRoot(page);
  await act(async () => root.render(card(rows)));
  await act(() => vi.dynamicImportSettled());
  await act(async () => page.querySelector('th button').click());
  await act(async () => page.querySelector('[aria-label=Enlarge]').click());
  expect(page.querySelector('[role=dialog] tbody').textContent).toBe('BernOslo');
  await act(async () => root.unmount());
});

test('a card reads as much of 100,000 rows as of 1,000', async () => {
  async function reads(length) {
    let count = 0;
    const list = new Proxy(
      Array.from({ length }, (_, id) => ({ id })),
      { get: (target, key) => (count++, target[key]) },
    );
    const page = document.createElement('div');
    const root = createRoot(page);
    await act(async () => root.render(card(list)));
    expect(page.querySelector('.tc-table')).not.toBeNull();
    await act(async () => root.unmount());
    return count;
  }
  expect(await reads(100_000)).toBe(await reads(1000));
});
