import 'toolcards/styles.css';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { page } from 'vitest/browser';
import { Panel } from '../../src/views/panel/panel';
import { PanelScroller } from '../../src/views/panel/panel-scroller';

const panel = (props) => (
  <Panel base="mine" name="Code" getText={() => ''} {...props}>
    <PanelScroller name="Code" style={{ whiteSpace: 'pre' }}>
      {'line\n'.repeat(20)}
    </PanelScroller>
  </Panel>
);

test('a scroller says what is out of view, and shows it on a press', async () => {
  await render(panel({ title: 'db.ts' }));
  await page.getByRole('button', { name: 'Show all (4 lines out of view)' }).click();
  const box = page.getByRole('group', { name: 'Code' }).element();
  expect(box).toHaveFocus();
  expect(box.scrollHeight).toBe(box.clientHeight);
});

test.each([{ title: 'db.ts' }, { foot: '20 rows' }, {}])(
  'with %j the buttons cover no content',
  async (props) => {
    await render(panel(props));
    const copy = page.getByRole('button', { name: 'Copy' }).element().getBoundingClientRect();
    const box = page.getByRole('group', { name: 'Code' }).element().getBoundingClientRect();
    expect(copy.bottom <= box.top || copy.top >= box.bottom || copy.left >= box.right).toBe(true);
  },
);
