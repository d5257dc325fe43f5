import 'toolcards/styles.css';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { page } from 'vitest/browser';
import { Panel } from '../../src/views/panel/panel';

const panel = (props) => (
  <Panel base="mine" name="Code" getText={() => ''} {...props}>
    <div role="group" aria-label="Code" className="tc-panel-scroller" style={{ whiteSpace: 'pre' }}>
      {'line\n'.repeat(20)}
    </div>
  </Panel>
);

test.each([{ title: 'db.ts' }, { foot: '20 rows' }, {}])(
  'with %j the buttons cover no content',
  async (props) => {
    await render(panel(props));
    const copy = page.getByRole('button', { name: 'Copy' }).element().getBoundingClientRect();
    const box = page.getByRole('group', { name: 'Code' }).element().getBoundingClientRect();
    expect(copy.bottom <= box.top || copy.top >= box.bottom || copy.left >= box.right).toBe(true);
  },
);
