import { launch } from 'puppeteer-core';
import { environment, WINDOW } from './browser.js';
import { ensureFirefox } from './install.js';

/** Firefox's flags for a pointer that is fine (2) and can hover (4). */
const MOUSE = 2 | 4;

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
    extraPrefsFirefox: {
      // Keeps Firefox's own services offline. The stories come from an address, which needs no look-up.
      'network.dns.disabled': true,
      // Headless Firefox otherwise has no pointer, and the cards look as they do on a touch screen.
      'ui.primaryPointerCapabilities': MOUSE,
      'ui.allPointerCapabilities': MOUSE,
    },
  });
  const page = await browser.newPage().catch(async (error) => {
    await browser.close();
    throw error;
  });
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: (clip) => page.screenshot({ clip }),
    close: () => browser.close(),
  };
}
