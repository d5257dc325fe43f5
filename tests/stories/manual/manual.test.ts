import { chromium } from 'playwright';
import { beforeAll, expect, test } from 'vitest';
import { launchOptions } from '../../../scripts/lib/chromium.js';
import { serveStorybook } from './built-storybook';
import { deadLinks } from './dead-links';
import { openManual, type Reading } from './read-page';

const pages = new Map<string, Reading>();
const anchors = new Map<string, string[]>();

beforeAll(async () => {
  const { entries, server, url } = await serveStorybook();
  const browser = await chromium.launch(launchOptions());
  try {
    const read = await openManual(await browser.newPage({ reducedMotion: 'reduce' }), url);
    for (const { id, type } of Object.values(entries)) {
      if (type === 'docs') pages.set(id, await read(id));
      anchors.set(id, pages.get(id)?.anchors ?? []);
    }
  } finally {
    await browser.close();
    server.close();
  }
});

const onEachPage = (find: (page: Reading, id: string) => string[]) =>
  [...pages].flatMap(([id, page]) => find(page, id).map((fault) => `${id}: ${fault}`));

test('every page of the built Storybook renders without an error', () => {
  expect(pages.get('guides-defining-tools--docs')?.links).toContainEqual(
    expect.stringContaining('path=/docs/'),
  );
  expect(onEachPage(({ errors }) => errors)).toEqual([]);
});

test('every link within the manual leads somewhere', () => {
  expect(onEachPage(({ links }, id) => deadLinks(id, links, anchors))).toEqual([]);
});

test('code is light on a dark page', () => {
  const isDark = (color: string) => parseInt(color.replace(/^\D+/, '')) < 128;
  expect(pages.get('back-ends-usechat--docs')?.listings).not.toHaveLength(0);
  expect(
    onEachPage(({ listings }) =>
      listings.filter(({ color }) => isDark(color)).map(({ text, color }) => `${color} ${text.slice(0, 40)}`),
    ),
  ).toEqual([]);
});

test('a link to a missing page, heading or file is dead', () => {
  const site = new Map([['a--docs', ['top']]]);
  const live = ['./?path=/docs/a--docs#top', '#top', 'https://example.com/x'];
  const dead = ['?path=/docs/b--docs', '?path=/docs/a--docs#end', '#end', './b.mdx', '/?path=/docs/a--docs'];
  expect(deadLinks('a--docs', [...live, ...dead], site)).toEqual(dead);
});
