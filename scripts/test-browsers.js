import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { report } from './lib/checks.js';
import { ensureDependencies } from './lib/dependencies.js';
import { root } from './lib/project.js';
import { runTool } from './lib/run-tool.js';
import { sum } from './lib/tally.js';

const PICTURES = join(root, 'reports/browsers');

/** Each is loaded once the dependencies are there. */
const BROWSERS = {
  firefox: async () => (await import('../tests/browsers/firefox.js')).startFirefox,
  webkit: async () => (await import('../tests/browsers/webkit.js')).startWebKit,
};

/** @returns {string} the folder that it is in */
function buildStorybook() {
  const folder = join(root, '.cache/browsers-storybook');
  if (runTool('storybook', ['build', '--test', '--quiet', '--output-dir', folder])) return folder;
  throw new Error('Storybook did not build; it gives the cause above.');
}

/** @param {string} folder a built Storybook @param {string[]} filters parts of paths */
function selectStories(folder, filters) {
  const index = join(folder, 'index.json');
  if (!existsSync(index)) throw new Error(`${folder} holds no built Storybook.`);
  const stories = Object.values(JSON.parse(readFileSync(index, 'utf8')).entries).filter(
    ({ type, tags }) => type === 'story' && tags.includes('test'),
  );
  const unmatched = filters.find((filter) => !stories.some(({ importPath }) => importPath.includes(filter)));
  if (unmatched) throw new Error(`No file of stories has "${unmatched}" in its path.`);
  if (filters.length === 0) return stories;
  return stories.filter(({ importPath }) => filters.some((filter) => importPath.includes(filter)));
}

/** Serves the stage and Storybook from one origin, so that the stage can reach into its iframe. @param {string} folder */
async function serve(folder) {
  const { default: sirv } = await import('sirv');
  const [stage, storybook] = [sirv(join(root, 'tests/browsers')), sirv(folder)];
  const server = createServer((request, response) =>
    stage(request, response, () => storybook(request, response)),
  );
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

await report(async () => {
  const { values, positionals: filters } = parseArgs({
    allowPositionals: true,
    options: {
      browser: { type: 'string', multiple: true, default: Object.keys(BROWSERS) },
      storybook: { type: 'string' },
    },
  });
  const unknown = values.browser.find((name) => !Object.hasOwn(BROWSERS, name));
  if (unknown !== undefined) throw new Error(`--browser is firefox or webkit, not "${unknown}".`);

  ensureDependencies();
  const storybook = values.storybook ? resolve(values.storybook) : buildStorybook();
  const stories = selectStories(storybook, filters);
  const origin = await serve(storybook);
  const { playStories } = await import('../tests/browsers/play-stories.js');
  const home = mkdtempSync(join(tmpdir(), 'toolcards-browsers-'));
  process.on('exit', () => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));

  const tallies = [];
  for (const name of values.browser) {
    const folder = join(PICTURES, name);
    if (filters.length === 0) rmSync(folder, { recursive: true, force: true });
    const start = await BROWSERS[name]();
    const browser = await start(home);
    tallies.push(await playStories(browser, { name, origin, stories, folder }).finally(browser.close));
  }
  return { ...sum(tallies), report: PICTURES };
});
