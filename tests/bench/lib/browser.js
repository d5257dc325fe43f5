import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from 'playwright';
import sirv from 'sirv';
import { ensureChromium, launchOptions } from '../../../scripts/lib/chromium.js';

/** @typedef {Awaited<ReturnType<typeof openTab>>} Tab */

export function launch() {
  return chromium.launch({ ...launchOptions(), executablePath: ensureChromium() });
}

/** Serves a folder on the loopback address. @param {string} folder */
export async function serve(folder) {
  const server = createServer(sirv(folder, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { origin: `http://127.0.0.1:${port}`, close: () => void server.close() };
}

/** @param {{ name: string, value: number }[]} metrics */
function clockOf(metrics) {
  /** @param {string} name */
  const read = (name) => 1000 * Number(metrics.find((metric) => metric.name === name)?.value);
  return { ms: read('ThreadTime'), styleMs: read('RecalcStyleDuration'), layoutMs: read('LayoutDuration') };
}

/**
 * Opens a page in a process of its own. A request to any other origin is stopped, and fails the run.
 * @param {import('playwright').Browser} browser @param {string} url
 */
export async function openTab(browser, url) {
  // A spinner would otherwise charge a contender for the time that the benchmark waits.
  const page = await browser.newPage({ viewport: { width: 1000, height: 800 }, reducedMotion: 'reduce' });
  /** @type {string[]} */
  const faults = [];
  let hasCrashed = false;
  page.on('pageerror', (error) => {
    hasCrashed = true;
    faults.push(`The page threw: ${error.stack ?? error.message}`);
  });
  page.on('crash', () => {
    hasCrashed = true;
    // A call to a dead process would never be answered, and closing the page rejects it.
    void page.close();
  });
  await page.context().route(
    ({ origin }) => origin !== new URL(url).origin,
    (route) => {
      faults.push(`The page tried to reach ${route.request().url()}.`);
      return route.abort();
    },
  );
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  /** @type {Map<string, ReturnType<typeof clockOf>>} */
  const stamps = new Map();
  session.on('Performance.metrics', ({ title, metrics }) => stamps.set(title, clockOf(metrics)));
  await page.goto(url, { timeout: 120_000 });

  return {
    page,
    session,
    /** Whether the page's process died, or its code threw an error that nothing caught. */
    hasCrashed: () => hasCrashed,
    /** Calls a method of the page's `bench`. @param {string} method @param {unknown[]} args */
    async call(method, ...args) {
      const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
        expression: `bench.${method}(...${JSON.stringify(args)})`,
        awaitPromise: true,
        returnByValue: true,
      });
      if (exceptionDetails) faults.push(exceptionDetails.exception?.description ?? exceptionDetails.text);
      if (faults.length > 0) throw new Error(faults.join('\n'));
      return result.value;
    },
    /** Milliseconds of processor time that the main thread has used, in all and by kind. */
    clock: async () => clockOf((await session.send('Performance.getMetrics')).metrics),
    /** The clock as it stood at the page's latest `console.timeStamp(label)`. @param {string} label */
    clockAt: (label) => stamps.get(label),
    /** Bytes held after a full collection: JavaScript, its large strings and buffers, and the DOM. */
    async heap() {
      await session.send('HeapProfiler.collectGarbage');
      const usage = await session.send('Runtime.getHeapUsage');
      return usage.usedSize + usage.embedderHeapUsedSize + usage.backingStorageSize;
    },
    close: () => page.close(),
  };
}
