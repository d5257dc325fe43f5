import { chromium, type Browser } from 'playwright';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { launchOptions } from '../../../scripts/lib/chromium.js';
import { deadLinks } from './dead-links';
import { openManager } from './follow-link';
import { openPage } from './open-page';
import { WHOLE_WALK } from './patience';
import { openManual, type Reading } from './read-page';

const pages = new Map<string, Reading>();
const anchors = new Map<string, string[]>();

const { url, entries } = inject('storybook');
let browser: Browser;

beforeAll(async () => {
  browser = await chromium.launch(launchOptions());
  const phone = await openPage(browser, { viewport: { width: 375, height: 800 } });
  const read = await openManual(phone, url);
  for (const { id, type } of entries) {
    if (type === 'docs') pages.set(id, await read(id));
    anchors.set(id, pages.get(id)?.anchors ?? []);
  }
  await phone.close();
}, WHOLE_WALK);

afterAll(() => browser.close());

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

test.for(['light', 'dark'])(
  'every link to a heading on another page lands on it, in %s',
  { timeout: WHOLE_WALK },
  async (scheme) => {
    // Where a link lands does not depend on the page that it is on, so each address is followed once.
    const links = new Map(
      [...pages].flatMap(([id, page]) =>
        page.links.filter((link) => /^[./]*\?path=.*#/.test(link)).map((link) => [link, id] as const),
      ),
    );
    expect(links.size).toBeGreaterThan(10);
    const follow = await openManager(browser, url, scheme);
    for (const [link, from] of links)
      expect.soft(await follow(from, link), `${from}: ${link}`).toBeUndefined();
  },
);

test('a staged story sets its scene on a docs page too', () => {
  expect(onEachPage(({ unplayed }) => unplayed)).toEqual([]);
});

test('every page fits a screen of 375 px', () => {
  expect(onEachPage(({ overflow }) => (overflow > 0 ? [`${overflow} px too wide`] : []))).toEqual([]);
});

test('no table hides a column on a screen of 375 px', () => {
  expect(onEachPage(({ cutTables }) => cutTables)).toEqual([]);
});

test('the page of each primitive and view has every section', () => {
  const sections = ['props', 'composition', 'styling', 'keyboard'];
  const missing = onEachPage(({ headings }, id) =>
    /^(primitives|views)-/.test(id) ? sections.filter((section) => !headings.includes(section)) : [],
  );
  expect(missing).toEqual([]);
});

test.for(['approvalbar', 'noteview', 'statusheader', 'toolcardbody', 'toolcardroot'])(
  'the props of %s include children',
  (name) => {
    expect(pages.get(`primitives-${name}--docs`)?.props).toContain('children');
  },
);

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
