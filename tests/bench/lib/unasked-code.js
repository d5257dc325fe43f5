import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openTab } from './browser.js';
import { buildApp } from './build.js';
import { benchFolder } from './plan.js';

/** Long enough for a fetch that waits for an effect, a short timer or an idle moment. */
const LINGER_MS = 1500;

/**
 * The gzipped bytes that the plainest app with a part fetches by itself after it has started. A bundler calls
 * such code "on demand", yet every visitor loads it.
 * @param {import('playwright').Browser} browser @param {string} origin @param {string} folder @param {string} part
 */
export async function measureUnasked(browser, origin, folder, part) {
  const name = `plainest-${part}`;
  await buildApp(folder, name, `import ${JSON.stringify(join(benchFolder, 'sizes', `${name}.jsx`))};`, true);
  const tab = await openTab(browser, `${origin}/${name}/`);
  await tab.page.getByText('Done', { exact: true }).waitFor();
  await tab.page.waitForTimeout(LINGER_MS);
  const fetched = await tab.page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  await tab.close();

  const site = join(folder, 'site', name);
  const html = await readFile(join(site, 'index.html'), 'utf8');
  const scripts = new Set(fetched.map((url) => basename(url)).filter((file) => file.endsWith('.js')));
  let bytes = 0;
  for (const file of scripts) {
    if (!html.includes(file))
      bytes += gzipSync(await readFile(join(site, 'assets', file)), { level: 9 }).length;
  }
  return bytes;
}
