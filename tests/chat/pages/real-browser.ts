import { chromium, type Browser, type BrowserContextOptions } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { ensureChromium, launchOptions } from '../../../scripts/lib/chromium.js';
import { bundlePage } from '../../support/browser-commands';
import { serve } from '../../support/loopback';

export const sees = (read) => expect.poll(read, { timeout: 20_000 });

/**
 * For what a test inside a frame cannot have: several tabs, a touch screen, a printer. Gives a way to make a
 * browser profile, whose `open` loads `entry` in a new tab.
 */
export function servePage(entry: string, plugins = []) {
  let browser: Browser;
  let bundle;
  beforeAll(async () => {
    bundle = await bundlePage(undefined, entry, plugins);
    browser = await chromium.launch({ ...launchOptions(), executablePath: ensureChromium() });
  }, 300_000);
  afterAll(() => browser?.close());

  return async function createProfile(options?: BrowserContextOptions) {
    const html = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
      <style id="toolcards">${bundle.styles}</style><main></main><script type="module" src="/app.js"></script>`;
    const url = await serve((request) => {
      const [body, type] = request.url.endsWith('.js') ? [bundle.script, 'javascript'] : [html, 'html'];
      return new Response(body, { headers: { 'content-type': `text/${type}` } });
    });
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    return {
      context,
      async open(query = '') {
        const page = await context.newPage();
        await page.goto(`${url}/?${query}`);
        const button = (name) => page.getByRole('button', { name, exact: true });
        return { page, button };
      },
    };
  };
}
