import { composeStories } from '@storybook/react';
import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Gallery } from '../../../stories/browse/gallery/gallery';
import * as stories from '../../../stories/browse/gallery.stories';

const html = (element: ReactElement) =>
  renderToStaticMarkup(element).replace(/ (id|aria-labelledby|aria-controls)="[^"]*"/g, '');

test('each cell links to a story that draws the same card', () => {
  const composed = Object.values(composeStories(stories));
  const cells = [
    ...html(<Gallery scheme="light" />).matchAll(/href="\.\/(.*?)".*?<\/figcaption>(.*?)<\/figure>/g),
  ];
  expect(new Set(cells.map(([, , card]) => card)).size).toBe(42);

  for (const [, href, card] of cells) {
    const query = new URLSearchParams(href!.replaceAll('&amp;', '&'));
    const Story = composed.find(({ id }) => query.get('path') === `/story/${id}`)!;
    expect(html(<Story {...Object.fromEntries([query.get('args')!.split(':')])} />)).toBe(card);
  }
});
