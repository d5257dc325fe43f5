import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { environment, WINDOW } from './browser.js';
import { ensureWebKit } from './install.js';

const START_TIMEOUT_MS = 30_000;

/** Longer than the stage gives a story, so that the stage reports a hang. */
const COMMAND_TIMEOUT_MS = 180_000;

const SCREEN_HEIGHT = 4000;
const TOOLBAR_HEIGHT = 50;

/** WebKit's screenshot is of the last frame that it drew, which may be out of date. */
const NEXT_PAINT = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))';

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/** Sends one WebDriver command. @param {string} method @param {string} url @param {object} [body] */
async function send(method, url, body) {
  const signal = AbortSignal.timeout(COMMAND_TIMEOUT_MS);
  const response = await fetch(url, { method, body: body && JSON.stringify(body), signal });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
  return value;
}

/** The driver prints nothing when it is ready. @param {string} driver */
async function untilListening(driver) {
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await send('GET', `${driver}/status`).catch(() => false))) {
    if (Date.now() > deadline) throw new Error('WebKitWebDriver did not start.');
    await delay(100);
  }
}

/** WebKitGTK has no headless mode, so it gets a display. @param {AbortSignal} signal @returns {Promise<string>} */
async function startDisplay(signal) {
  const screen = `${WINDOW.width}x${SCREEN_HEIGHT}x24`;
  const xvfb = start(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', screen, '-nolisten', 'tcp'],
    process.env,
    signal,
  );
  for await (const number of xvfb.stdout.iterator({ destroyOnReturn: false })) return `:${Number(number)}`;
  throw new Error('Xvfb did not start.');
}

/** @param {string} command @param {string[]} args @param {NodeJS.ProcessEnv} env @param {AbortSignal} signal ends it */
function start(command, args, env, signal) {
  const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  signal.addEventListener('abort', () => child.kill());
  return child;
}

/** @param {string} home @returns {Promise<import('./browser.js').Browser>} */
export async function startWebKit(home) {
  const executable = ensureWebKit();
  const processes = new AbortController();
  try {
    const env = { ...environment(home), DISPLAY: await startDisplay(processes.signal), GDK_BACKEND: 'x11' };
    const port = await freePort();
    start(executable, [`--port=${port}`], env, processes.signal).stdout.resume();
    const driver = `http://127.0.0.1:${port}`;
    await untilListening(driver);
    const { sessionId } = await send('POST', `${driver}/session`, {
      capabilities: { alwaysMatch: { timeouts: { script: COMMAND_TIMEOUT_MS } } },
    });
    const session = `${driver}/session/${sessionId}`;
    /** @param {number} height */
    const setHeight = (height) => send('POST', `${session}/window/rect`, { ...WINDOW, height });
    /** @param {string} expression */
    const evaluate = (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] });
    await setHeight(WINDOW.height);
    return {
      open: (url) => send('POST', `${session}/url`, { url }),
      evaluate,
      async screenshot(selector) {
        const found = await send('POST', `${session}/element`, { using: 'css selector', value: selector });
        const [element] = Object.values(found);
        // WebKit leaves out what is below the window, and draws slowly in a window that is always tall.
        const bottom = await evaluate(`document.querySelector('${selector}').getBoundingClientRect().bottom`);
        await setHeight(Math.max(WINDOW.height, bottom + TOOLBAR_HEIGHT));
        await evaluate(NEXT_PAINT);
        return Buffer.from(await send('GET', `${session}/element/${element}/screenshot`), 'base64');
      },
      close: () => send('DELETE', session).finally(() => processes.abort()),
    };
  } catch (error) {
    processes.abort();
    throw error;
  }
}
