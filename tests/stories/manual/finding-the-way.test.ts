import { chromium, type Browser, type Page } from 'playwright';
import { afterAll, afterEach, beforeAll, beforeEach, expect, inject, test } from 'vitest';
import { launchOptions } from '../../../scripts/lib/chromium.js';
import { openPage } from './open-page';
import { PATIENCE } from './patience';
import { isSettled } from './settled';

const { url } = inject('storybook');
const PATIENT = { timeout: PATIENCE };
/** Storybook scrolls to a heading 200 ms after it draws, so only a wait shows that it did not. */
const LATE_SCROLL = 1000;

let browser: Browser;
let page: Page;

beforeAll(async () => void (browser = await chromium.launch(launchOptions())));
beforeEach(async () => void (page = await openPage(browser, { viewport: { width: 1280, height: 800 } })));
afterEach(() => page.close());
afterAll(() => browser.close());

const preview = () => page.frameLocator('#storybook-preview-iframe');
const heading = (name: string) => preview().getByRole('heading', { level: 1, name });
const scrolled = () =>
  preview()
    .locator('html')
    .evaluate((html) => Math.round(html.scrollTop));

async function open(address: string) {
  await page.goto(`${url}?path=/docs/${address}`);
  await preview().locator('.sbdocs-content h1').waitFor();
  await page.waitForFunction(isSettled);
}

test('only the three uses stand open in the sidebar', async () => {
  await open('welcome--docs');
  const roots = page.locator('[data-nodetype=root] [data-action=collapse-root]');
  const states = await roots.evaluateAll((all) => all.map((root) => [root.textContent, root.ariaExpanded]));
  expect(states.slice(0, 3)).toEqual([
    ['Pick a card', 'true'],
    ['Theme it', 'true'],
    ['Test it', 'true'],
  ]);
  expect(new Set(states.slice(3).map(([, isOpen]) => isOpen))).toEqual(new Set(['false']));
});

test.for([
  ['Allow all and Deny all', 'guides-approval--docs#allow-all-and-deny-all'],
  ['renderStreaming', 'guides-custom-rendering--docs#what-render-gets'],
] as const)('a search for %s leads to its section', async ([words, address]) => {
  await open('welcome--docs');
  await page.locator('#storybook-explorer-searchfield').fill(words);
  await page.locator(`.search-result-item[data-id="${address}"]`).click();
  await expect.poll(() => page.url(), PATIENT).toContain(address);
  await expect.poll(scrolled, PATIENT).toBeGreaterThan(0);
});

test.for(['', '&globals=scheme:dark'])(
  'one Back undoes a link to another page’s heading%s',
  async (globals) => {
    await open(`guides-custom-rendering--docs${globals}`);
    await preview().locator('a[href$="guides-defining-tools--docs#secrets"]').click();
    await heading('Defining tools').waitFor();
    await page.waitForTimeout(LATE_SCROLL);
    await page.evaluate(() => history.back());
    await heading('Custom rendering').waitFor();
  },
);

test('the contents lead to a section, and one Back returns', async () => {
  await open('reference-limits--docs');
  const steps = await page.evaluate(() => history.length);
  const contents = preview().getByRole('navigation', { name: 'On this page' });
  await contents.getByText('On this page').click();
  await contents.getByRole('link').last().click();
  await expect.poll(scrolled, PATIENT).toBeGreaterThan(800);
  await page.waitForTimeout(LATE_SCROLL);
  expect(await page.evaluate(() => history.length)).toBe(steps + 1);
  await page.evaluate(() => history.back());
  await expect.poll(scrolled, PATIENT).toBe(0);
});

test('a change of scheme leaves the reader where they are', async () => {
  await open('guides-defining-tools--docs#secrets');
  await expect.poll(scrolled, PATIENT).toBeGreaterThan(800);
  await page.waitForTimeout(LATE_SCROLL);
  await page.mouse.move(800, 400);
  await page.mouse.wheel(0, -100_000);
  await expect.poll(scrolled, PATIENT).toBe(0);
  await page.getByRole('button', { name: /^Colour scheme/ }).click();
  await page.getByRole('option', { name: 'Dark' }).click();
  await preview().locator('html[data-tc-scheme=dark]').waitFor();
  await page.waitForTimeout(LATE_SCROLL);
  expect(await scrolled()).toBe(0);
});

test('a props table offers its controls, and spells out its types', async () => {
  await open('views-tableview--docs');
  await preview()
    .getByRole('row', { name: /^columns/ })
    .locator('.rejt-tree')
    .waitFor();
  const fields = preview().locator('.prop-type', { hasText: 'TableColumn' }).locator('td:first-child');
  expect(await fields.allInnerTexts()).toEqual(expect.arrayContaining(['key', 'title?']));
});

test('the manifest lists the components with their props', async () => {
  const { components } = await (await fetch(`${url}manifests/components.json`)).json();
  expect(JSON.stringify(components['views-diffview'])).toContain('The text as it will be.');
});
