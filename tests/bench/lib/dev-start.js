import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createServer } from 'vite';
import { root } from '../../../scripts/lib/project.js';
import { openTab } from './browser.js';
import { HTML } from './build.js';
import { spread } from './spread.js';

/** @param {string} imports @param {string} element */
const app = (imports, element) => `
  import { createElement } from 'react';
  import { createRoot } from 'react-dom/client';
  ${imports}
  createRoot(document.body.appendChild(document.createElement('main'))).render(${element});`;

const APPS = {
  react: app('', `createElement('p', null, 'ready')`),
  toolcards: app(
    `import { ToolCallCard } from 'toolcards'; import 'toolcards/styles.css';`,
    `createElement(ToolCallCard, { toolCall: { id: '1', name: 'ready', status: 'completed', arguments: {} } })`,
  ),
};

/** @param {import('playwright').Browser} browser @param {string} appFolder @param {number} round */
async function coldStart(browser, appFolder, round) {
  const started = performance.now();
  const server = await createServer({
    root: appFolder,
    configFile: false,
    logLevel: 'error',
    cacheDir: join(appFolder, `node_modules/.vite-${round}`),
    server: { host: '127.0.0.1', port: 0 },
  });
  try {
    await server.listen();
    const tab = await openTab(browser, String(server.resolvedUrls?.local[0]));
    await tab.page.getByText('ready').waitFor();
    const ms = performance.now() - started;
    await tab.close();
    return ms;
  } finally {
    await server.close();
  }
}

/**
 * Milliseconds on the wall from starting Vite with an empty cache until the page shows, with and without toolcards.
 * @param {import('playwright').Browser} browser @param {string} folder @param {number} rounds
 */
export async function measureDevStart(browser, folder, rounds) {
  const installed = join(folder, 'dev/node_modules/toolcards');
  await cp(join(folder, 'package'), installed, { recursive: true });
  await cp(join(root, 'package.json'), join(installed, 'package.json'));
  // Without a package of its own, the app would take "toolcards" to mean the project around it.
  await writeFile(join(folder, 'dev/package.json'), '{ "private": true, "type": "module" }');
  for (const [name, code] of Object.entries(APPS)) {
    await mkdir(join(folder, 'dev', name));
    await writeFile(join(folder, 'dev', name, 'index.html'), HTML);
    await writeFile(join(folder, 'dev', name, 'main.js'), code);
  }
  // An earlier production build in this process has set NODE_ENV, and Vite would keep that value.
  const { NODE_ENV = 'production' } = process.env;
  process.env.NODE_ENV = 'development';
  const react = [];
  const toolcards = [];
  for (let round = 0; round < rounds; round++) {
    react.push(await coldStart(browser, join(folder, 'dev/react'), round));
    toolcards.push(await coldStart(browser, join(folder, 'dev/toolcards'), round));
  }
  process.env.NODE_ENV = NODE_ENV;
  return { react: spread(react), toolcards: spread(toolcards) };
}
