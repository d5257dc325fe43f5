import { chromium, type Browser } from 'playwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ensureChromium, launchOptions } from '../../../scripts/lib/chromium.js';
import { bundlePage } from '../../support/browser-commands';
import { ALL_ANSWERS, answersIn, COUNT, SHAPES } from './saved';

let browser: Browser;
let bundle;

// Chromium puts skipped content in its tree only while a screen reader runs. A flag stands in for one, and
// the browser tests' own Chromium lacks it.
beforeAll(async () => {
  bundle = await bundlePage(undefined, 'tests/chat/long/page.tsx');
  const options = launchOptions();
  const args = [...options.args, '--force-renderer-accessibility'];
  browser = await chromium.launch({ ...options, args, executablePath: ensureChromium() });
}, 300_000);
afterAll(() => browser?.close());

test.each(SHAPES)('a screen reader gets every answer and card of %s', async (name) => {
  const page = await browser.newPage();
  await page.setContent(`<!doctype html><title>${name}</title><main></main>`);
  await page.addStyleTag({ content: bundle.styles });
  await page.addScriptTag({ content: bundle.script, type: 'module' });
  await expect.poll(() => page.locator('.tc-card').count(), { timeout: 20_000 }).toBe(COUNT);
  const old = page.getByText('Answer 40.');
  expect(await old.evaluate((element) => element.checkVisibility({ contentVisibilityAuto: true }))).toBe(
    false,
  );

  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  const tree = nodes
    .filter(({ ignored }) => !ignored)
    .map(({ role, name }) => `${role?.value}: ${name?.value}`);
  expect(new Set(answersIn(tree.join()))).toEqual(new Set(ALL_ANSWERS));
  expect(tree.filter((node) => /^button: look_up/.test(node))).toHaveLength(COUNT);
});
