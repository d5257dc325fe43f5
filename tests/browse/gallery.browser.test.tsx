import { composeStories } from '@storybook/react';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { Gallery } from '../../stories/browse/gallery/gallery';
import * as stories from '../../stories/browse/gallery.stories';

const withoutIds = (html: string) => html.replace(/ (id|aria-labelledby|aria-controls)="[^"]*"/g, '');

test('each cell links to a story that draws the same card', async () => {
  const composed = Object.values(composeStories(stories));
  const cells = (await render(<Gallery scheme="light" />)).container.querySelectorAll('figure');
  expect(cells).toHaveLength(35);

  for (const cell of cells) {
    const query = new URL(cell.querySelector('a')!.href).searchParams;
    const Story = composed.find(({ id }) => query.get('path') === `/story/${id}`)!;
    const { container } = await render(<Story {...Object.fromEntries([query.get('args')!.split(':')])} />);
    expect(withoutIds(container.innerHTML)).toBe(withoutIds(cell.lastElementChild!.outerHTML));
  }
});
