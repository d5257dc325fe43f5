import { launch } from 'puppeteer-core';
import { environment, WINDOW } from './browser.js';
import { ensureFirefox } from './install.js';

/**
 * Puppeteer drives an ordinary Firefox. Playwright needs its own build, or commands that Firefox ESR lacks.
 * @param {string} home @returns {Promise<import('./browser.js').Browser>}
 */
export async function startFirefox(home) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: ensureFirefox(),
    env: environment(home),
    defaultViewport: WINDOW,
    // Keeps Firefox's own services offline. The stories come from an address, which needs no look-up.
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
  const page = await browser.newPage().catch(async (error) => {
    await browser.close();
    throw error;
  });
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: async (selector) => (await page.$(selector)).screenshot({ scrollIntoView: false }),
    close: () => browser.close(),
  };
}
