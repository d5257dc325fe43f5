import { cp, readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { Browser, Page } from 'playwright';
import { expect, onTestFinished } from 'vitest';
import { root } from '../../scripts/lib/project.js';
import { serve } from '../support/loopback';
import { installedVersion, run } from './install';

export const RECIPE = join(root, 'stories/recipes/shadcn');

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** What the app needs beside React and toolcards. Next.js is too large to be a devDependency. */
export async function nextPackages() {
  const names = [
    ...['tailwindcss', 'lucide-react', 'class-variance-authority', 'tailwind-merge'],
    ...['typescript', '@types/react', '@types/node'],
  ];
  const pinned = await Promise.all(
    names.map(async (name) => `${name}@${await installedVersion(root, name)}`),
  );
  return [...pinned, 'next@16.5.3', `@tailwindcss/postcss@${await installedVersion(root, 'tailwindcss')}`];
}

/** Builds a Next.js app around the recipe's own files, inside an install. Gives the folder of its pages. */
export async function buildNextApp(install: string) {
  const app = join(install, 'next-app');
  await cp(join(import.meta.dirname, 'next-app'), app, { recursive: true });
  await cp(RECIPE, join(app, 'components'), {
    recursive: true,
    filter: (file) => !file.endsWith('app-styles.ts'),
  });
  await run(app, process.execPath, join(install, 'node_modules/next/dist/bin/next'), 'build');
  return join(app, 'out');
}

/** Opens the server's HTML with its scripts held back until `hydrate`. An error in the page fails the test. */
export async function openServerPage(browser: Browser, site: string, name: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const url = await serve(async (request) => {
    const { pathname } = new URL(request.url);
    if (extname(pathname) === '.js') await released;
    const headers = { 'content-type': `${TYPES[extname(pathname)]}; charset=utf-8` };
    return new Response(await readFile(join(site, pathname)), { headers });
  });
  const page = await browser.newPage({ viewport: { width: 800, height: 1400 } });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${url}/${name}.html`, { waitUntil: 'commit' });
  // A browser counts only the shifts of what it has painted.
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
  await page.getByText('The end of the page').waitFor();
  return {
    page,
    async hydrate() {
      release();
      await page.locator('body[data-hydrated]').waitFor();
      await page.waitForLoadState('networkidle');
    },
  };
}

/** The sum of the page's layout shifts so far. */
export function layoutShift(page: Page) {
  return page.evaluate(async () => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
  });
}

/** Each button and icon that is not the app's. A header's row, a column's heading and a radio are no buttons to the eye. */
export function leftovers(page: Page) {
  const buttons =
    'button:not([data-slot=button], .tc-header, .tc-group-header, .tc-disclosure, th > *, [role=radio])';
  return page
    .locator(`.tc-button, .tc-icon-button, ${buttons}, svg:not(.lucide)`)
    .evaluateAll((all) => all.map((element) => element.outerHTML.slice(0, 200)));
}
