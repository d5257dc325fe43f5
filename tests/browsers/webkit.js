import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { environment, WINDOW } from './browser.js';
import { ensureWebKit } from './install.js';

const START_TIMEOUT_MS = 30_000;

/** Longer than the stage gives a story, so that the stage reports a hang. */
const COMMAND_TIMEOUT_MS = 180_000;

/**
 * With no window manager, the window under the pointer has the focus, and without that nothing matches `:focus`.
 * The pointer rests in the middle of the screen, so this size puts it in the window, just beside the story.
 */
const SCREEN = `${2 * (WINDOW.width - 40)}x${WINDOW.height}x24`;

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
  const xvfb = start(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', SCREEN, '-nolisten', 'tcp'],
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
      async screenshot({ x, y, width, height }) {
        // WebKit leaves out what is below the window, and draws slowly in a window that is always tall.
        await setHeight(Math.max(WINDOW.height, y + height + TOOLBAR_HEIGHT));
        await evaluate(NEXT_PAINT);
        // Its screenshot of one element comes out black, so this crops one of the window.
        const whole = PNG.sync.read(Buffer.from(await send('GET', `${session}/screenshot`), 'base64'));
        const part = new PNG({ width, height });
        PNG.bitblt(whole, part, x, y, width, height);
        return PNG.sync.write(part);
      },
      close: () => send('DELETE', session).finally(() => processes.abort()),
    };
  } catch (error) {
    processes.abort();
    throw error;
  }
}
